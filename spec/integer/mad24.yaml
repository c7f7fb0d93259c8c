instruction: mad24
summary: Upper or lower 32 bits of the product of two 24-bit integers, plus a value.
manual: integer-arithmetic-instructions-mad24
effect: pure
simulated: true
forms:
  - syntax: mad24.mode{.sat}.type d, a, b, c
    slots:
      mode: [hi, lo]
      type: [u32, s32]
    operands:
      d: {out: $type, note: "The sum, which wraps around, or with .sat stops at the ends of the type's range."}
      a: {in: $type, note: "The first factor, in the low 24 bits."}
      b: {in: $type, note: "The second factor, in the low 24 bits."}
      c: {in: $type, note: "The value to add to bits 16 to 47 of the product with .hi, and to bits 0 to 31 with .lo."}
    rules:
      - {when: {sat: present}, require: {mode: hi, type: s32}}
