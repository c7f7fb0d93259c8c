instruction: mul24
summary: Upper or lower 32 bits of the product of two 24-bit integers.
manual: integer-arithmetic-instructions-mul24
effect: pure
simulated: true
forms:
  - syntax: mul24.mode.type d, a, b
    slots:
      mode: [hi, lo]
      type: [u32, s32]
    operands:
      d: {out: $type, note: "Bits 16 to 47 of the product with .hi, and bits 0 to 31 with .lo."}
      a: {in: $type, note: "The first factor, in the low 24 bits."}
      b: {in: $type, note: "The second factor, in the low 24 bits."}
