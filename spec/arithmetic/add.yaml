instruction: add
summary: Sum of two values, element by element for a packed type.
manual: integer-arithmetic-instructions-add
effect: pure
simulated: true
slots:
  rnd: [rn, rz, rm, rp]
operands:
  d: {out: $type, note: The sum.}
  a: {in: $type, note: The first term.}
  b: {in: $type, note: The second term.}
forms:
  - syntax: add{.sat}.type d, a, b
    summary: Integer sum, which wraps around, or with .sat stops at the ends of the type's range.
    slots:
      type: [u16, u32, u64, s16, s32, s64, u16x2, s16x2, u8x4, s8x4]
    rules:
      - {when: {sat: present}, require: {type: [u32, s32, u16x2, s16x2, u8x4, s8x4]}}
      - {when: {type: [u16x2, s16x2]}, needs: {isa: 8.0, sm: 90}}
      - {when: {type: [u8x4, s8x4]}, needs: {isa: 9.2, targets: [sm_107f, sm_120f]}}
      - {when: {sat: present, type: [u32, u16x2, s16x2]}, needs: {isa: 9.2, targets: [sm_107f, sm_120f]}}

  - syntax: add.cc.type d, a, b
    summary: Integer sum and its carry, to start a sum of several words.
    manual: extended-precision-arithmetic-instructions-add-cc
    slots:
      type: [u32, s32, u64, s64]
    operands:
      carry: {out: carry, note: "The carry out of the top bit, 0 or 1."}
    needs: {isa: 1.2}
    rules:
      - {when: {type: [u64, s64]}, needs: {isa: 4.3, sm: 20}}

  - syntax: add{.rnd}{.ftz}{.sat}.type d, a, b
    summary: Floating-point sum, which may be fused with a multiplication unless it has a rounding modifier.
    manual: floating-point-instructions-add
    slots:
      type: [f32, f32x2, f64]
    rules:
      - {when: {ftz: present}, require: {type: [f32, f32x2]}}
      - {when: {sat: present}, require: {type: f32}}
      - {when: {type: f32, rnd: [rm, rp]}, needs: {sm: 20}}
      - {when: {type: f32x2}, needs: {isa: 8.6, sm: 100}}
      - {when: {type: f64}, needs: {sm: 13}}
      - {when: {ftz: present}, needs: {isa: 1.4}}

  - syntax: add{.rnd}{.ftz}{.sat}.type d, a, b
    summary: Half-precision sum, which may be fused with a multiplication unless it has .rn.
    manual: half-precision-floating-point-instructions-add
    slots:
      rnd: [rn]
      type: [f16, f16x2, bf16, bf16x2]
    needs: {isa: 4.2, sm: 53}
    rules:
      - {when: {type: [bf16, bf16x2]}, require: {ftz: absent, sat: absent}}
      - {when: {type: [bf16, bf16x2]}, needs: {isa: 7.8, sm: 90}}

  - syntax: add{.rnd}{.sat}.f32.atype d, a, c
    summary: Single-precision sum of a half-precision and a single-precision value.
    manual: mixed-precision-floating-point-instructions-add
    slots:
      atype: [f16, bf16]
    operands:
      d: {out: $f32, note: "The sum, kept within 0 to 1 by .sat."}
      a: {in: $atype, note: The term that is widened first.}
      c: {in: $f32, note: The second term.}
    needs: {isa: 8.6, sm: 100}

  - syntax: add{.rnd}.dtype.atype.ctype d, a, c
    summary: Single-precision sums of a half-precision and a single-precision pair.
    manual: mixed-precision-floating-point-instructions-add
    slots:
      dtype: [f32x2]
      atype: [f16x2, bf16x2]
      ctype: [f32x2]
    operands:
      d: {out: $dtype, note: The two sums.}
      a: {in: $atype, note: The terms that are widened first.}
      c: {in: $ctype, note: The second terms.}
    needs: {isa: 9.4, targets: [sm_107f]}

  - syntax: add.rz{.ftz}.dtype.atype.ctype d, a, c
    simulated: {ftz: absent}
    summary: Sums of two single-precision pairs, rounded toward zero to half precision.
    manual: mixed-precision-floating-point-instructions-add
    slots:
      dtype: [f16x2, bf16x2]
      atype: [f32x2]
      ctype: [f32x2]
    operands:
      d: {out: $dtype, note: The two sums.}
      a: {in: $atype, note: The first terms.}
      c: {in: $ctype, note: The second terms.}
    needs: {isa: 9.4, targets: [sm_107f]}
    rules:
      - {when: {dtype: f16x2}, require: {ftz: present}}
      - {when: {dtype: bf16x2}, require: {ftz: absent}}

  - syntax: add{.rnd}{.satfinite}.cdtype.atype d, a, c
    simulated: false
    summary: Four sums of narrow floating-point values, each rounded once to 8 bits.
    manual: alternate-floating-point-instructions-add
    slots:
      rnd: [rn]
      cdtype: [e5m2x4, e4m3x4]
      atype: [e5m2x4, e4m3x4, e3m2x4, e2m3x4, e2m1x4, e2m1p4x4, ue8m0x4]
    operands:
      d: {out: $cdtype, note: "The four sums; with .satfinite, one that overflows is the largest finite value."}
      a: {in: $atype, note: The first terms.}
      c: {in: $cdtype, note: The second terms.}
    needs: {isa: 9.4, targets: [sm_100a, sm_103a]}
