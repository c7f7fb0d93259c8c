instruction: demo
summary: An instruction for a test.
forms:
  - {syntax: "demo.b64 d, a", operands: {d: {out: b64}, a: {in: b64}}}
  - {syntax: "demo.b64 d, a", operands: {d: {out: b32, count: 2}, a: {in: b64}}}
