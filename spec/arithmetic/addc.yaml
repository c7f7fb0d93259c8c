instruction: addc
summary: Sum of two integers and the carry from a lower word.
manual: extended-precision-arithmetic-instructions-addc
effect: pure
simulated: true
slots:
  type: [u32, s32, u64, s64]
operands:
  d: {out: $type, note: The sum.}
  a: {in: $type, note: The first term.}
  b: {in: $type, note: The second term.}
needs: {isa: 1.2}
rules:
  - {when: {type: [u64, s64]}, needs: {isa: 4.3, sm: 20}}
forms:
  - syntax: addc.type d, a, b
    operands:
      carry_in: {in: carry, note: "The carry from the word below, 0 or 1."}

  - syntax: addc.cc.type d, a, b
    summary: Sum of two integers and the carry from a lower word, with the carry for the next.
    operands:
      carry: {out: carry, note: "The carry out of the top bit, 0 or 1."}
      carry_in: {in: carry, note: "The carry from the word below, 0 or 1."}
