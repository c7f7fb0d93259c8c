instruction: vmin
summary: Minimum of two bytes, half-words or words.
manual: scalar-video-instructions-vadd-vsub-vabsdiff-vmin-vmax
effect: pure
slots:
  dtype: [u32, s32]
  atype: [u32, s32]
  btype: [u32, s32]
  op2: [add, min, max]
operands:
  a: {in: $atype, selectors: [b(0..3), h(0..1)], note: The first value.}
  b: {in: $btype, selectors: [b(0..3), h(0..1)], note: The second value.}
forms:
  - syntax: vmin.dtype.atype.btype{.sat}{.op2} d, a{.asel}, b{.bsel}{, c}
    operands:
      d: {out: $dtype, note: "The minimum, or what .add, .min or .max makes of it and c."}
      c: {in: $dtype, note: The other operand of the second operation.}
    rules:
      - {together: [op2, c]}
  - syntax: vmin.dtype.atype.btype{.sat} d.dsel, a{.asel}, b{.bsel}, c
    summary: The minimum, merged into one byte or half-word of another value.
    operands:
      d: {out: $dtype, selectors: [b(0..3), h(0..1)], note: A copy of c with the result in the selected part.}
      c: {in: $dtype, note: The value to merge into.}
needs: {isa: 2.0, sm: 20}
