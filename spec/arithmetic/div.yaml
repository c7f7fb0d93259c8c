instruction: div
summary: Quotient of two values.
manual: integer-arithmetic-instructions-div
effect: pure
costly: true
simulated: true
operands:
  d: {out: $type, note: The quotient.}
  a: {in: $type, note: The dividend.}
  b: {in: $type, note: The divisor.}
forms:
  - syntax: div.type d, a, b
    summary: Integer quotient, which is unspecified for a divisor of 0.
    slots:
      type: [u16, u32, u64, s16, s32, s64]

  - syntax: div.rnd{.ftz}.type d, a, b
    summary: Floating-point quotient, correctly rounded unless it has .approx or .full.
    manual: floating-point-instructions-div
    slots:
      rnd: [approx, full, rn, rz, rm, rp]
      type: [f32, f64]
    operands:
      d:
        out: $type
        note: The quotient; within 2 ulp with .full, and with .approx where b has a magnitude of 2^-126 to 2^126.
    rules:
      - {when: {rnd: [approx, full]}, require: {type: f32}}
      - {when: {ftz: present}, require: {type: f32}}
      - {when: {rnd: rn, type: f32}, needs: {sm: 20}}
      - {when: {rnd: [rz, rm, rp]}, needs: {sm: 20}}
      - {when: {type: f64}, needs: {sm: 13}}
    needs: {isa: 1.4}

  - syntax: div.type d, a, b
    summary: What PTX ISA 1.4 renamed to div.approx.ftz.f32 and div.rn.f64.
    manual: floating-point-instructions-div
    slots:
      type: [f32, f64]
    rules:
      - {when: {type: f64}, needs: {sm: 13}}
    needs: {removed: {isa: 1.4}}
