instruction: fma
summary: Product of two floating-point values plus a third, rounded only once.
manual: floating-point-instructions-fma
effect: pure
simulated: true
slots:
  rnd: [rn, rz, rm, rp]
operands:
  d: {out: $type, note: The sum.}
  a: {in: $type, note: The first factor.}
  b: {in: $type, note: The second factor.}
  c: {in: $type, note: The value to add.}
forms:
  - syntax: fma.rnd{.ftz}{.sat}.type d, a, b, c
    slots:
      type: [f32, f32x2, f64]
    rules:
      - {when: {ftz: present}, require: {type: [f32, f32x2]}}
      - {when: {sat: present}, require: {type: f32}}
      - {when: {type: f32}, needs: {isa: 2.0, sm: 20}}
      - {when: {type: f32x2}, needs: {isa: 8.6, sm: 100}}
      - {when: {type: f64}, needs: {isa: 1.4, sm: 13}}

  - syntax: fma.rnd{.ftz}{.sat}{.oob}{.relu}.type d, a, b, c
    simulated: {oob: absent}
    summary: Half-precision fused multiply-add.
    manual: half-precision-floating-point-instructions-fma
    slots:
      rnd: [rn]
      type: [f16, f16x2, bf16, bf16x2]
    operands:
      d:
        out: $type
        note: The sum; 0 with .relu if it is negative, and with .oob if an input is a tensor's out-of-bounds NaN.
    needs: {isa: 4.2, sm: 53}
    rules:
      - {when: {type: [bf16, bf16x2]}, require: {ftz: absent, sat: absent}}
      - {when: {relu: present}, require: {sat: absent}}
      - {when: {oob: present}, require: {ftz: absent, sat: absent}}
      - {when: {type: [bf16, bf16x2]}, needs: {isa: 7.0, sm: 80}}
      - {when: {relu: present}, needs: {isa: 7.0, sm: 80}}
      - {when: {oob: present}, needs: {isa: 8.1, sm: 90}}

  - syntax: fma.rnd{.sat}.f32.abtype d, a, b, c
    summary: Product of two half-precision values plus a single-precision one, rounded once to single precision.
    manual: mixed-precision-floating-point-instructions-fma
    slots:
      abtype: [f16, bf16]
    operands:
      d: {out: $f32, note: "The sum, kept within 0 to 1 by .sat."}
      a: {in: $abtype, note: The first factor.}
      b: {in: $abtype, note: The second factor.}
      c: {in: $f32, note: The value to add.}
    needs: {isa: 8.6, sm: 100}

  - syntax: fma.rnd.dtype.atype.btype.ctype d, a, b, c
    summary: Two single-precision fused multiply-adds, whose first factors are in half precision.
    manual: mixed-precision-floating-point-instructions-fma
    slots:
      dtype: [f32x2]
      atype: [f16x2, bf16x2]
      btype: [f32x2]
      ctype: [f32x2]
    operands:
      d: {out: $dtype, note: The two sums.}
      a: {in: $atype, note: The factors that are widened first.}
      b: {in: $btype, note: The second factors.}
      c: {in: $ctype, note: The values to add.}
    needs: {isa: 9.4, targets: [sm_107f]}

  - syntax: fma{.rnd}{.satfinite}.cdtype.atype.btype d, a, b, c
    simulated: false
    summary: Four fused multiply-adds of narrow floating-point values, each rounded once to 8 bits.
    manual: alternate-floating-point-instructions-fma
    slots:
      rnd: [rn]
      cdtype: [e5m2x4, e4m3x4]
      atype: [e5m2x4, e4m3x4, e3m2x4, e2m3x4, e2m1x4, e2m1p4x4, ue8m0x4]
      btype: [e5m2x4, e4m3x4, e3m2x4, e2m3x4, e2m1x4, e2m1p4x4, ue8m0x4]
    operands:
      d: {out: $cdtype, note: "The four sums, kept finite by .satfinite."}
      a: {in: $atype, note: The first factors.}
      b: {in: $btype, note: The second factors.}
      c: {in: $cdtype, note: The values to add.}
    needs: {isa: 9.4, targets: [sm_100a, sm_103a]}
