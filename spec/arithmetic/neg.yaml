instruction: neg
summary: Negation of a number, element by element for a packed type.
manual: integer-arithmetic-instructions-neg
effect: pure
simulated: true
operands:
  d: {out: $type, note: The value with the other sign.}
  a: {in: $type, note: The value.}
forms:
  - syntax: neg.type d, a
    summary: Negation of a signed integer.
    slots:
      type: [s16, s32, s64, s8x4]
    rules:
      - {when: {type: s8x4}, needs: {isa: 9.2, targets: [sm_107f, sm_120f]}}

  - syntax: neg{.ftz}.type d, a
    summary: Negation of a floating-point number.
    manual: floating-point-instructions-neg
    slots:
      type: [f32, f64]
    rules:
      - {when: {ftz: present}, require: {type: f32}}
      - {when: {type: f64}, needs: {sm: 13}}
      - {when: {ftz: present}, needs: {isa: 1.4}}

  - syntax: neg{.ftz}.type d, a
    summary: Negation of a half-precision number.
    manual: half-precision-floating-point-instructions-neg
    slots:
      type: [f16, f16x2, bf16, bf16x2]
    needs: {isa: 6.0, sm: 53}
    rules:
      - {when: {ftz: present}, require: {type: [f16, f16x2]}}
      - {when: {type: [bf16, bf16x2]}, needs: {isa: 7.0, sm: 80}}
