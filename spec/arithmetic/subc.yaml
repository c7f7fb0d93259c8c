instruction: subc
summary: Difference of two integers, less the borrow of a lower word.
manual: extended-precision-arithmetic-instructions-subc
effect: pure
simulated: true
slots:
  type: [u32, s32, u64, s64]
operands:
  d: {out: $type, note: The difference.}
  a: {in: $type, note: The value to subtract from.}
  b: {in: $type, note: The value to subtract.}
needs: {isa: 1.3}
rules:
  - {when: {type: [u64, s64]}, needs: {isa: 4.3, sm: 20}}
forms:
  - syntax: subc.type d, a, b
    operands:
      borrow_in: {in: borrow, note: "What the word below borrowed, 0 or 1."}

  - syntax: subc.cc.type d, a, b
    summary: Difference of two integers, less the borrow of a lower word, with the borrow for the next.
    operands:
      borrow: {out: borrow, note: "The borrow from the word above, 0 or 1."}
      borrow_in: {in: borrow, note: "What the word below borrowed, 0 or 1."}
