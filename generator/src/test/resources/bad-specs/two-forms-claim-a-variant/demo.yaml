instruction: demo
summary: An instruction for a test.
effect: pure
operands:
  d: {out: $type}
  a: {in: $type}
forms:
  - {syntax: "demo{.sat}.type d, a", slots: {type: [u32, s32]}}
  - {syntax: "demo.type{.wrap} d, a", slots: {type: [s32, s64]}}
