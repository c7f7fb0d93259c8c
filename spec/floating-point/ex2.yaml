instruction: ex2
summary: Approximate power of two.
manual: floating-point-instructions-ex2
effect: pure
simulated: true
operands:
  d: {out: $type, note: Two to the power of a.}
  a: {in: $type, note: The exponent.}
forms:
  - syntax: ex2.approx{.ftz}.type d, a
    summary: Single-precision power of two, within 2 ulp.
    slots:
      type: [f32]
    needs: {isa: 1.4}

  - syntax: ex2.approx{.ftz}.type d, a
    summary: Half-precision power of two, element by element for a pair.
    manual: half-precision-floating-point-instructions-ex2
    slots:
      type: [f16, f16x2, bf16, bf16x2]
    needs: {isa: 7.0, sm: 75}
    rules:
      - {when: {type: [f16, f16x2]}, require: {ftz: absent}}
      - {when: {type: [bf16, bf16x2]}, require: {ftz: present}}
      - {when: {type: [bf16, bf16x2]}, needs: {isa: 7.8, sm: 90}}

  - syntax: ex2.type d, a
    summary: What PTX ISA 1.4 renamed to ex2.approx.ftz.f32.
    slots:
      type: [f32]
    needs: {removed: {isa: 1.4}}
