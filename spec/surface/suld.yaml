instruction: suld
summary: Load raw bytes from a surface.
manual: surface-instructions-suld
effect: memory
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
      a: {in: u64, note: The handle of the surface.}
      b:
        in: s32
        count: {by: geom, 1d: 1, 2d|a1d: 2, 3d|a2d: 4}
        note: The coordinates, with x in bytes. The layer comes first for .a1d and .a2d; a fourth element is ignored.
    rules:
      - {when: {vec: v4}, require: {dtype: [b8, b16, b32]}}
    # A handle in a register needs these. Older code names a .surfref variable, which a call cannot pass.
    needs: {isa: 3.1, sm: 20}
