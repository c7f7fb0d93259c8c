instruction: sad
summary: Distance between two integers, added to a third.
manual: integer-arithmetic-instructions-sad
effect: pure
simulated: true
forms:
  - syntax: sad.type d, a, b, c
    slots:
      type: [u16, u32, u64, s16, s32, s64]
    operands:
      d: {out: $type, note: The sum of c and the absolute difference of a and b.}
      a: {in: $type, note: The first value.}
      b: {in: $type, note: The second value.}
      c: {in: $type, note: The value to add.}
