instruction: dp4a
summary: Dot product of two vectors of four bytes, plus a value.
manual: integer-arithmetic-instructions-dp4a
effect: pure
simulated: true
forms:
  - syntax: dp4a.atype.btype d, a, b, c
    slots:
      atype: [u32, s32]
      btype: [u32, s32]
    operands:
      d: {out: {by: atype, u32: $btype, s32: s32}, note: "The sum, which is signed if a or b is."}
      a: {in: $atype, note: "Four bytes, signed with .s32."}
      b: {in: $btype, note: "Four more bytes, signed with .s32."}
      c: {in: {by: atype, u32: $btype, s32: s32}, note: The value to add.}
    needs: {isa: 5.0, sm: 61}
