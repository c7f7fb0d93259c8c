instruction: demo
summary: An instruction for a test.
effect: pure
operands:
  d: {out: $type}
  a: {in: $type}
  b: {in: u32}
  c: {in: u32}
forms:
  - {syntax: "demo.type d, a{, b}{, c}", slots: {type: [u32]}}
