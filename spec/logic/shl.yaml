instruction: shl
summary: A value shifted left and filled with zeros.
manual: logic-and-shift-instructions-shl
effect: pure
simulated: true
forms:
  - syntax: shl.type d, a, b
    slots:
      type: [b16, b32, b64]
    operands:
      d: {out: $type, note: The shifted value.}
      a: {in: $type, note: The value to shift.}
      b: {in: u32, note: The distance in bits; more than the type's width counts as that width.}
