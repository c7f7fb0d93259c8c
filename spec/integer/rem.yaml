instruction: rem
summary: Remainder of an integer division.
manual: integer-arithmetic-instructions-rem
effect: pure
costly: true
simulated: true
forms:
  - syntax: rem.type d, a, b
    slots:
      type: [u16, u32, u64, s16, s32, s64]
    operands:
      d: {out: $type, note: "The remainder, which depends on the machine if an operand is negative or b is 0."}
      a: {in: $type, note: The dividend.}
      b: {in: $type, note: The divisor.}
