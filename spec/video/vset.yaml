instruction: vset
summary: Comparison of two bytes, half-words or words, as 1 or 0.
manual: scalar-video-instructions-vset
effect: pure
slots:
  atype: [u32, s32]
  btype: [u32, s32]
  cmp: [eq, ne, lt, le, gt, ge]
  op2: [add, min, max]
operands:
  a: {in: $atype, selectors: [b(0..3), h(0..1)], note: The first value.}
  b: {in: $btype, selectors: [b(0..3), h(0..1)], note: The second value.}
forms:
  - syntax: vset.atype.btype.cmp{.op2} d, a{.asel}, b{.bsel}{, c}
    operands:
      d: {out: u32, note: "The outcome, or what .add, .min or .max makes of it and c."}
      c: {in: u32, note: The other operand of the second operation.}
    rules:
      - {together: [op2, c]}
  - syntax: vset.atype.btype.cmp d.dsel, a{.asel}, b{.bsel}, c
    summary: The outcome, merged into one byte or half-word of another value.
    operands:
      d: {out: u32, selectors: [b(0..3), h(0..1)], note: A copy of c with the result in the selected part.}
      c: {in: u32, note: The value to merge into.}
needs: {isa: 2.0, sm: 20}
