instruction: mov
summary: Copy of a register, whole or packed from or unpacked into equal parts.
manual: data-movement-and-conversion-instructions-mov
effect: pure
simulated: true
rules:
  - {when: {type: f64}, needs: {sm: 13}}
  - {when: {type: b128}, needs: {isa: 8.3, sm: 70}}
forms:
  - syntax: mov.type d, a
    summary: Copy of a register.
    slots:
      type: [pred, b16, b32, b64, b128, u16, u32, u64, s16, s32, s64, f32, f64]
    operands:
      d: {out: $type, note: The copy.}
      a: {in: $type, note: The value to copy.}

  - syntax: mov.type d, a
    tag: pack2
    summary: A value put together from its two halves.
    slots:
      type: [b16, b32, b64, b128]
    operands:
      d: {out: $type, note: The whole value.}
      a:
        in: {by: type, b16: b8, b32: b16, b64: b32, b128: b64}
        count: 2
        note: The halves, lowest first.

  - syntax: mov.type d, a
    tag: pack4
    summary: A value put together from its four quarters.
    slots:
      type: [b32, b64, b128]
    operands:
      d: {out: $type, note: The whole value.}
      a:
        in: {by: type, b32: b8, b64: b16, b128: b32}
        count: 4
        note: The quarters, lowest first.

  - syntax: mov.type d, a
    tag: unpack2
    summary: The two halves of a value.
    slots:
      type: [b16, b32, b64, b128]
    operands:
      d:
        out: {by: type, b16: b8, b32: b16, b64: b32, b128: b64}
        count: 2
        sink: true
        note: The halves, lowest first.
      a: {in: $type, note: The whole value.}

  - syntax: mov.type d, a
    tag: unpack4
    summary: The four quarters of a value.
    slots:
      type: [b32, b64, b128]
    operands:
      d:
        out: {by: type, b32: b8, b64: b16, b128: b32}
        count: 4
        sink: true
        note: The quarters, lowest first.
      a: {in: $type, note: The whole value.}

  - syntax: mov.vec.type d, a
    summary: Copy of a vector of at most 128 bits.
    manual: vectors-as-operands
    slots:
      vec: [v2, v4]
      type: [b16, b32, b64, u16, u32, u64, s16, s32, s64, f32, f64]
    operands:
      d: {out: $type, count: $vec, note: The copy.}
      a: {in: $type, count: $vec, note: The vector to copy.}
    rules:
      - {when: {type: [b64, u64, s64, f64]}, require: {vec: v2}}

  - syntax: mov.type d, fname
    tag: function
    summary: The address of a function.
    slots:
      type: [u32, u64]
    operands:
      d: {out: $type, note: The address.}
      fname: {symbol: function, note: "A device function, or from ISA 3.1 and sm_35 on a kernel."}
    needs: {isa: 2.1}

  - syntax: mov.type d, avar
    simulated: {type: {not: [b16, u16, s16]}}
    summary: The address of a variable, within its state space.
    slots:
      type: [b16, b32, b64, u16, u32, u64, s16, s32, s64]
    operands:
      d: {out: $type, note: The address.}
      avar: {symbol: variable, note: "A variable or a kernel's parameter, with an optional offset."}

  - syntax: mov.u64 d, texref
    simulated: false
    summary: The handle of a texture, a sampler or a surface.
    manual: texture-sampler-and-surface-types
    operands:
      d: {out: $u64, note: The handle.}
      texref: {symbol: texture, or: [samplerref, surfref], note: A .texref variable.}
      samplerref:
        symbol: sampler
        # The manual gives no limit of its own to the handle of a sampler; ptxas does.
        needs: {isa: 4.3, sm: 30}
        note: A .samplerref variable; the module must be in independent texturing mode.
      surfref: {symbol: surface, note: A .surfref variable.}
    needs: {isa: 3.1, sm: 20}
