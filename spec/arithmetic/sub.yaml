instruction: sub
summary: Difference of two values, element by element for a packed type.
manual: integer-arithmetic-instructions-sub
effect: pure
simulated: true
slots:
  rnd: [rn, rz, rm, rp]
operands:
  d: {out: $type, note: The difference.}
  a: {in: $type, note: The value to subtract from.}
  b: {in: $type, note: The value to subtract.}
forms:
  - syntax: sub{.sat}.type d, a, b
    summary: Integer difference, which wraps around, or with .sat stops at the ends of the type's range.
    slots:
      type: [u16, u32, u64, s16, s32, s64, u8x4, s8x4]
    rules:
      - {when: {sat: present}, require: {type: [s32, u8x4, s8x4]}}
      - {when: {type: [u8x4, s8x4]}, needs: {isa: 9.2, targets: [sm_107f, sm_120f]}}

  - syntax: sub.cc.type d, a, b
    summary: Integer difference and its borrow, to start a subtraction of several words.
    manual: extended-precision-arithmetic-instructions-sub-cc
    slots:
      type: [u32, s32, u64, s64]
    operands:
      borrow: {out: borrow, note: "The borrow from the word above, 0 or 1."}
    needs: {isa: 1.3}
    rules:
      - {when: {type: [u64, s64]}, needs: {isa: 4.3, sm: 20}}

  - syntax: sub{.rnd}{.ftz}{.sat}.type d, a, b
    summary: Floating-point difference, which may be fused with a multiplication unless it has a rounding modifier.
    manual: floating-point-instructions-sub
    slots:
      type: [f32, f32x2, f64]
    rules:
      - {when: {ftz: present}, require: {type: [f32, f32x2]}}
      - {when: {sat: present}, require: {type: f32}}
      - {when: {type: f32, rnd: [rm, rp]}, needs: {sm: 20}}
      - {when: {type: f32x2}, needs: {isa: 8.6, sm: 100}}
      - {when: {type: f64}, needs: {sm: 13}}
      - {when: {ftz: present}, needs: {isa: 1.4}}

  - syntax: sub{.rnd}{.ftz}{.sat}.type d, a, b
    summary: Half-precision difference, which may be fused with a multiplication unless it has .rn.
    manual: half-precision-floating-point-instructions-sub
    slots:
      rnd: [rn]
      type: [f16, f16x2, bf16, bf16x2]
    needs: {isa: 4.2, sm: 53}
    rules:
      - {when: {type: [bf16, bf16x2]}, require: {ftz: absent, sat: absent}}
      - {when: {type: [bf16, bf16x2]}, needs: {isa: 7.8, sm: 90}}

  - syntax: sub{.rnd}{.sat}.f32.atype d, a, c
    summary: Single-precision difference of a half-precision and a single-precision value.
    manual: mixed-precision-floating-point-instructions-sub
    slots:
      atype: [f16, bf16]
    operands:
      d: {out: $f32, note: "The difference, kept within 0 to 1 by .sat."}
      a: {in: $atype, note: "The value to subtract from, widened first."}
      c: {in: $f32, note: The value to subtract.}
    needs: {isa: 8.6, sm: 100}

  - syntax: sub{.rnd}.dtype.atype.ctype d, a, c
    summary: Single-precision differences of a half-precision and a single-precision pair.
    manual: mixed-precision-floating-point-instructions-sub
    slots:
      dtype: [f32x2]
      atype: [f16x2, bf16x2]
      ctype: [f32x2]
    operands:
      d: {out: $dtype, note: The two differences.}
      a: {in: $atype, note: "The values to subtract from, widened first."}
      c: {in: $ctype, note: The values to subtract.}
    needs: {isa: 9.4, targets: [sm_107f]}

  - syntax: sub.rz{.ftz}.dtype.atype.ctype d, a, c
    simulated: {ftz: absent}
    summary: Differences of two single-precision pairs, rounded toward zero to half precision.
    manual: mixed-precision-floating-point-instructions-sub
    slots:
      dtype: [f16x2, bf16x2]
      atype: [f32x2]
      ctype: [f32x2]
    operands:
      d: {out: $dtype, note: The two differences.}
      a: {in: $atype, note: The values to subtract from.}
      c: {in: $ctype, note: The values to subtract.}
    needs: {isa: 9.4, targets: [sm_107f]}
    rules:
      - {when: {dtype: f16x2}, require: {ftz: present}}
      - {when: {dtype: bf16x2}, require: {ftz: absent}}

  - syntax: sub{.rnd}{.satfinite}.cdtype.atype d, a, c
    simulated: false
    summary: Four differences of narrow floating-point values, each rounded once to 8 bits.
    manual: alternate-floating-point-instructions-sub
    slots:
      rnd: [rn]
      cdtype: [e5m2x4, e4m3x4]
      atype: [e5m2x4, e4m3x4, e3m2x4, e2m3x4, e2m1x4, e2m1p4x4, ue8m0x4]
    operands:
      d: {out: $cdtype, note: "The four differences, kept finite by .satfinite."}
      a: {in: $atype, note: The values to subtract from.}
      c: {in: $cdtype, note: The values to subtract.}
    needs: {isa: 9.4, targets: [sm_100a, sm_103a]}
