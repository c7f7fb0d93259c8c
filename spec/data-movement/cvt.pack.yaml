instruction: cvt.pack
summary: Clamps two 32-bit integers to a narrower type and packs them into one register.
manual: data-movement-and-conversion-instructions-cvt-pack
effect: pure
simulated: true
slots:
  atype: [s32]
operands:
  d: {out: u32, note: "The packed fields, each as wide as .dtype."}
  a: {in: $atype, note: The value for the second lowest field.}
  b: {in: $atype, note: The value for the lowest field.}
needs: {isa: 6.5, sm: 72}
forms:
  - syntax: cvt.pack.sat.dtype.atype d, a, b
    slots:
      dtype: [u16, s16]

  - syntax: cvt.pack.sat.dtype.atype.ctype d, a, b, c
    slots:
      dtype: [u2, s2, u4, s4, u8, s8]
      ctype: [b32]
    operands:
      c: {in: $ctype, note: "Shifted left by two fields, it fills the rest of d."}
    rules:
      - {when: {dtype: [u2, s2, u4, s4]}, needs: {sm: 75}}
