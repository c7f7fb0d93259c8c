instruction: vmad
summary: Product of two bytes, half-words or words, plus a word.
manual: scalar-video-instructions-vmad
effect: pure
slots:
  dtype: [u32, s32]
  atype: [u32, s32]
  btype: [u32, s32]
  scale: [shr7, shr15]
operands:
  d: {out: $dtype, note: "The sum, after the shift of .shr7 or .shr15 and then the clamp of .sat."}
  a: {in: $atype, selectors: [b(0..3), h(0..1)], note: The first factor.}
  b: {in: $btype, selectors: [b(0..3), h(0..1)], note: The second factor.}
  c: {in: $dtype, note: The term to add.}
forms:
  - syntax: vmad.dtype.atype.btype{.sat}{.scale} d, {-}a{.asel}, {-}b{.bsel}, {-}c
    summary: Product plus a word. The product or the word may be negated, but not both.
  - syntax: vmad.dtype.atype.btype.po{.sat}{.scale} d, a{.asel}, b{.bsel}, c
    summary: Product plus a word plus one, for a rounded average.
needs: {isa: 2.0, sm: 20}
