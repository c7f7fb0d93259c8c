instruction: shr
summary: A value shifted right and filled with zeros, or for a signed type with its sign.
manual: logic-and-shift-instructions-shr
effect: pure
simulated: true
forms:
  - syntax: shr.type d, a, b
    slots:
      type: [b16, b32, b64, u16, u32, u64, s16, s32, s64]
    operands:
      d: {out: $type, note: The shifted value.}
      a: {in: $type, note: The value to shift.}
      b: {in: u32, note: The distance in bits; more than the type's width counts as that width.}
