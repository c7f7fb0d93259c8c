instruction: madc
summary: Upper or lower half of an integer product, plus a value and the carry from a lower word.
manual: extended-precision-arithmetic-instructions-madc
effect: pure
simulated: true
slots:
  mode: [hi, lo]
  type: [u32, s32, u64, s64]
operands:
  d: {out: $type, note: The sum.}
  a: {in: $type, note: The first factor.}
  b: {in: $type, note: The second factor.}
  c: {in: $type, note: The value to add.}
needs: {isa: 3.0, sm: 20}
rules:
  - {when: {type: [u64, s64]}, needs: {isa: 4.3}}
forms:
  - syntax: madc.mode.type d, a, b, c
    operands:
      carry_in: {in: carry, note: "The carry from the word below, 0 or 1."}

  - syntax: madc.mode.cc.type d, a, b, c
    summary: Half of an integer product, plus a value and the carry from a lower word, with the carry for the next.
    operands:
      carry: {out: carry, note: "The carry out of the top bit, 0 or 1."}
      carry_in: {in: carry, note: "The carry from the word below, 0 or 1."}
