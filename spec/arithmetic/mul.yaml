instruction: mul
summary: Product of two values, element by element for a packed type.
manual: integer-arithmetic-instructions-mul
effect: pure
simulated: true
slots:
  rnd: [rn, rz, rm, rp]
operands:
  d: {out: $type, note: The product.}
  a: {in: $type, note: The first factor.}
  b: {in: $type, note: The second factor.}
forms:
  - syntax: mul.mode.type d, a, b
    summary: Upper or lower half of an integer product.
    slots:
      mode: [hi, lo]
      type: [u16, u32, u64, s16, s32, s64]
    operands:
      d: {out: $type, note: The chosen half of the product.}

  - syntax: mul.wide.type d, a, b
    summary: Whole integer product, twice as wide as its factors.
    slots:
      type: [u16, u32, s16, s32]
    operands:
      d: {out: {by: type, u16: u32, u32: u64, s16: s32, s32: s64}, note: The product.}

  - syntax: mul{.rnd}{.ftz}{.sat}.type d, a, b
    summary: Floating-point product, which may be fused with an addition unless it has a rounding modifier.
    manual: floating-point-instructions-mul
    slots:
      type: [f32, f32x2, f64]
    rules:
      - {when: {ftz: present}, require: {type: [f32, f32x2]}}
      - {when: {sat: present}, require: {type: f32}}
      - {when: {type: f32, rnd: [rm, rp]}, needs: {sm: 20}}
      - {when: {type: f32x2}, needs: {isa: 8.6, sm: 100}}
      - {when: {type: f64}, needs: {sm: 13}}
      - {when: {ftz: present}, needs: {isa: 1.4}}

  - syntax: mul{.rnd}{.ftz}{.sat}.type d, a, b
    summary: Half-precision product, which may be fused with an addition unless it has .rn.
    manual: half-precision-floating-point-instructions-mul
    slots:
      rnd: [rn]
      type: [f16, f16x2, bf16, bf16x2]
    needs: {isa: 4.2, sm: 53}
    rules:
      - {when: {type: [bf16, bf16x2]}, require: {ftz: absent, sat: absent}}
      - {when: {type: [bf16, bf16x2]}, needs: {isa: 7.8, sm: 90}}

  - syntax: mul{.ftz}.rz.dtype.atype.ctype d, a, c
    simulated: {ftz: absent}
    summary: Products of two single-precision pairs, rounded toward zero to half precision.
    manual: mixed-precision-floating-point-instructions-mul
    slots:
      dtype: [f16x2, bf16x2]
      atype: [f32x2]
      ctype: [f32x2]
    operands:
      d: {out: $dtype, note: The two products.}
      a: {in: $atype, note: The first factors.}
      c: {in: $ctype, note: The second factors.}
    needs: {isa: 9.4, targets: [sm_107f]}
    rules:
      - {when: {dtype: f16x2}, require: {ftz: present}}
      - {when: {dtype: bf16x2}, require: {ftz: absent}}

  - syntax: mul.dtype.atype.ctype d, a, c
    simulated: false
    summary: Products of two pairs, one in each half-precision format.
    manual: mixed-precision-floating-point-instructions-mul
    slots:
      dtype: [f16x2, bf16x2]
      atype: [f16x2, bf16x2]
      ctype: [f16x2, bf16x2]
    operands:
      d: {out: $dtype, note: The two products.}
      a: {in: $atype, note: The first factors.}
      c: {in: $ctype, note: The factors that are first converted to the format of the others.}
    needs: {isa: 9.4, targets: [sm_107f]}
    rules:
      - {when: {dtype: f16x2}, require: {atype: f16x2, ctype: bf16x2}}
      - {when: {dtype: bf16x2}, require: {atype: bf16x2, ctype: f16x2}}

  - syntax: mul{.rnd}{.satfinite}.dtype.atype.ctype d, a, c
    simulated: false
    summary: Four products of narrow floating-point values, each rounded once to 8 bits.
    manual: alternate-floating-point-instructions-mul
    slots:
      rnd: [rn]
      dtype: [e5m2x4, e4m3x4]
      atype: [e5m2x4, e4m3x4, e3m2x4, e2m3x4, e2m1x4, e2m1p4x4, ue8m0x4]
      ctype: [e5m2x4, e4m3x4, e3m2x4, e2m3x4, e2m1x4, e2m1p4x4, ue8m0x4]
    operands:
      d: {out: $dtype, note: "The four products, kept finite by .satfinite."}
      a: {in: $atype, note: The first factors.}
      c: {in: $ctype, note: The second factors.}
    needs: {isa: 9.4, targets: [sm_100a, sm_103a]}
