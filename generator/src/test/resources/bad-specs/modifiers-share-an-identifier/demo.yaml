instruction: demo
summary: An instruction for a test.
effect: pure
operands:
  d: {out: $type}
  a: {in: $type}
forms:
  - {syntax: "demo.level.type d, a", slots: {level: [L9::keep, L9_keep], type: [u32]}}
