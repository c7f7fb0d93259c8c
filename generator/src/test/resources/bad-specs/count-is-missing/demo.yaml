instruction: demo
summary: An instruction for a test.
forms:
  - syntax: demo.geom.b32 a
    slots: {geom: [1d, 2d]}
    operands:
      a: {in: b32, count: {by: geom, 1d: 1}}
