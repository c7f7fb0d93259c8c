instruction: bfind
summary: Position of the highest bit that differs from the sign.
manual: integer-arithmetic-instructions-bfind
effect: pure
simulated: true
forms:
  - syntax: bfind{.shiftamt}.type d, a
    slots:
      type: [u32, s32, u64, s64]
    operands:
      d:
        out: u32
        note: The bit's position, or with .shiftamt the left shift that moves it to the top; 0xffffffff if there is none.
      a: {in: $type, note: The value to search.}
    needs: {isa: 2.0, sm: 20}
