instruction: lop3
summary: Any bitwise function of three values, given by its truth table.
manual: logic-and-shift-instructions-lop3
effect: pure
simulated: true
operands:
  d: {out: $b32, note: The function's value.}
  a: {in: $b32, note: The first argument.}
  b: {in: $b32, note: The second argument.}
  c: {in: $b32, note: The third argument.}
  imm_lut: {imm: 0..255, note: "The truth table, which is the function's value for 0xf0, 0xcc and 0xaa."}
forms:
  - syntax: lop3.b32 d, a, b, c, imm_lut
    needs: {isa: 4.3, sm: 50}

  - syntax: lop3.op.b32 d|p, a, b, c, imm_lut, q
    summary: A bitwise function of three values, and a test of the result for zero.
    slots:
      op: [or, and]
    operands:
      d: {out: $b32, sink: true, note: The function's value.}
      p: {out: pred, note: "Whether d is not 0, combined with q."}
      q: {in: pred, note: The predicate that .or or .and combines with the test.}
    needs: {isa: 8.2, sm: 70}
