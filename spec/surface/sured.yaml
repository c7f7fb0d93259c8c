instruction: sured
summary: Combines a value atomically with one in a surface.
manual: surface-instructions-sured
effect: memory
guard: branch
slots:
  op: [add, min, max, and, or]
  geom: [1d, 2d, 3d]
  clamp: [trap, clamp, zero]
operands:
  a: {in: u64, or: surfref, needs: {isa: 3.1, sm: 20}, note: The handle of the surface.}
  surfref: {symbol: surface, note: A .surfref variable.}
  b:
    in: s32
    count: {by: geom, 1d: 1, 2d: 2, 3d: 4}
    note: The coordinates, with x in bytes (.b) or in samples (.p). A fourth element is ignored.
  c: {in: $ctype, note: The value to combine with the surface's.}
forms:
  - syntax: sured.b.op.geom.ctype.clamp [a, b], c
    summary: Combines a value atomically with one at a byte offset in a surface.
    slots:
      ctype: [u32, u64, s32, s64, b32]
    rules:
      - {when: {op: add}, require: {ctype: [u32, u64, s32]}}
      - {when: {op: [min, max]}, require: {ctype: [u32, u64, s32, s64]}}
      - {when: {op: [and, or]}, require: {ctype: b32}}
  - syntax: sured.p.op.geom.ctype.clamp [a, b], c
    summary: Combines a value atomically with a sample of a surface, whose format says whether both are signed.
    slots:
      ctype: [b32, b64]
    rules:
      - {when: {ctype: b64}, require: {op: [min, max]}}
rules:
  - {when: {geom: 3d}, needs: {isa: 3.0}}
  - {when: {op: [min, max], ctype: [u64, s64, b64]}, needs: {isa: 8.1, sm: 50}}
needs: {isa: 2.0, sm: 20}
