instruction: sust
summary: Store raw bytes or a formatted sample to a surface.
manual: surface-instructions-sust
effect: memory
guard: branch
slots:
  geom: [1d, 2d, 3d, a1d, a2d]
  vec: [v2, v4]
  clamp: [trap, clamp, zero]
operands:
  a: {in: u64, or: surfref, needs: {isa: 3.1, sm: 20}, note: The handle of the surface.}
  surfref: {symbol: surface, note: A .surfref variable.}
  b:
    in: s32
    count: {by: geom, 1d: 1, 2d|a1d: 2, 3d|a2d: 4}
    note: >-
      The coordinates, with x in bytes (.b) or in samples (.p). The layer comes first for .a1d and .a2d; a fourth
      element is ignored.
forms:
  - syntax: sust.b.geom{.cop}{.vec}.ctype.clamp [a, b], c
    summary: Store raw bytes to a surface.
    slots:
      cop: [wb, cg, cs, wt]
      ctype: [b8, b16, b32, b64]
    operands:
      c: {in: $ctype, count: $vec, wider: true, note: The data.}
    rules:
      - {when: {vec: v4}, require: {ctype: [b8, b16, b32]}}
      - {when: {clamp: [clamp, zero]}, needs: {isa: 2.0, sm: 20}}
      - {when: {cop: present}, needs: {isa: 2.0, sm: 20}}
      - {when: {geom: [3d, a1d, a2d]}, needs: {isa: 3.0, sm: 20}}
  - syntax: sust.p.geom{.vec}.b32.clamp [a, b], c
    summary: Store a sample to a surface, converted to the surface's format.
    operands:
      c: {in: $b32, count: $vec, note: "Red, green, blue and alpha, read as f32, u32 or s32 to suit the format."}
    rules:
      - {when: {geom: 3d}, needs: {isa: 3.0}}
      - {when: {geom: [a1d, a2d]}, needs: {isa: 4.1, sm: 30}}
    needs: {isa: 2.0, sm: 20}
needs: {isa: 1.5}
