instruction: vshr
summary: Right shift of a byte, half-word or word.
manual: scalar-video-instructions-vshl-vshr
effect: pure
slots:
  dtype: [u32, s32]
  atype: [u32, s32]
  mode: [clamp, wrap]
  op2: [add, min, max]
operands:
  a: {in: $atype, selectors: [b(0..3), h(0..1)], note: The value to shift.}
  b: {in: $u32, selectors: [b(0..3), h(0..1)], note: "The bits to shift by: at most 32 (.clamp) or modulo 32 (.wrap)."}
forms:
  - syntax: vshr.dtype.atype.u32{.sat}.mode{.op2} d, a{.asel}, b{.bsel}{, c}
    operands:
      d: {out: $dtype, note: "The shifted value, or what .add, .min or .max makes of it and c."}
      c: {in: $dtype, note: The other operand of the second operation.}
    rules:
      - {together: [op2, c]}
  - syntax: vshr.dtype.atype.u32{.sat}.mode d.dsel, a{.asel}, b{.bsel}, c
    summary: The shifted value, merged into one byte or half-word of another value.
    operands:
      d: {out: $dtype, selectors: [b(0..3), h(0..1)], note: A copy of c with the result in the selected part.}
      c: {in: $dtype, note: The value to merge into.}
needs: {isa: 2.0, sm: 20}
