instruction: suld
summary: Load raw bytes from a surface.
manual: surface-instructions-suld
effect: memory
guard: branch
forms:
  - syntax: suld.b.geom{.cop}{.vec}.dtype.clamp d, [a, b]
    slots:
      geom: [1d, 2d, 3d, a1d, a2d]
      cop: [ca, cg, cs, cv]
      vec: [v2, v4]
      dtype: [b8, b16, b32, b64]
      clamp: [trap, clamp, zero]
    operands:
      d: {out: $dtype, count: $vec, wider: true, note: The data.}
      a: {in: u64, or: surfref, needs: {isa: 3.1, sm: 20}, note: The handle of the surface.}
      surfref: {symbol: surface, note: A .surfref variable.}
      b:
        in: s32
        count: {by: geom, 1d: 1, 2d|a1d: 2, 3d|a2d: 4}
        note: The coordinates, with x in bytes. The layer comes first for .a1d and .a2d; a fourth element is ignored.
    rules:
      - {when: {vec: v4}, require: {dtype: [b8, b16, b32]}}
      - {when: {clamp: [clamp, zero]}, needs: {isa: 2.0, sm: 20}}
      - {when: {cop: present}, needs: {isa: 2.0, sm: 20}}
      - {when: {geom: [3d, a1d, a2d]}, needs: {isa: 3.0, sm: 20}}
    needs: {isa: 1.5}
