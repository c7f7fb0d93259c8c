instruction: demo
summary: The slip would else fall to the last row.
forms:
  - syntax: demo.geom a
    slots: {geom: [1d, 2d, 3d]}
    operands:
      a: {in: u32, count: {by: geom, 1d: 1, 2D: 2, else: 4}}
