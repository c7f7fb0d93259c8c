instruction: clmad
summary: Upper or lower half of a carry-less product, plus a value without carries.
manual: integer-arithmetic-instructions-clmad
effect: pure
simulated: true
forms:
  - syntax: clmad.mode.u64 d, a, b, c
    slots:
      mode: [hi, lo]
    operands:
      d: {out: $u64, note: The exclusive or of c and the chosen half of the 128-bit product.}
      a: {in: $u64, note: The first factor.}
      b: {in: $u64, note: The second factor.}
      c: {in: $u64, note: The value to add.}
    needs: {isa: 9.3, sm: 80}
