instruction: dp2a
summary: Dot product of two 16-bit integers and two bytes, plus a value.
manual: integer-arithmetic-instructions-dp2a
effect: pure
simulated: true
forms:
  - syntax: dp2a.mode.atype.btype d, a, b, c
    slots:
      mode: [lo, hi]
      atype: [u32, s32]
      btype: [u32, s32]
    operands:
      d: {out: {by: atype, u32: $btype, s32: s32}, note: "The sum, which is signed if a or b is."}
      a: {in: $atype, note: "Two 16-bit integers, signed with .s32."}
      b: {in: $btype, note: "Four bytes, signed with .s32, of which .lo takes the lower two and .hi the upper two."}
      c: {in: {by: atype, u32: $btype, s32: s32}, note: The value to add.}
    needs: {isa: 5.0, sm: 61}
