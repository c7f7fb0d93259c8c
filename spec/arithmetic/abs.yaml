instruction: abs
summary: Absolute value of a number, element by element for a packed type.
manual: integer-arithmetic-instructions-abs
effect: pure
simulated: true
operands:
  d: {out: $type, note: The magnitude.}
  a: {in: $type, note: The value.}
forms:
  - syntax: abs.type d, a
    summary: Absolute value of a signed integer.
    slots:
      type: [s16, s32, s64]

  - syntax: abs{.ftz}.type d, a
    summary: Absolute value of a floating-point number.
    manual: floating-point-instructions-abs
    slots:
      type: [f32, f64]
    rules:
      - {when: {ftz: present}, require: {type: f32}}
      - {when: {type: f64}, needs: {sm: 13}}
      - {when: {ftz: present}, needs: {isa: 1.4}}

  - syntax: abs{.ftz}.type d, a
    summary: Absolute value of a half-precision number.
    manual: half-precision-floating-point-instructions-abs
    slots:
      type: [f16, f16x2, bf16, bf16x2]
    needs: {isa: 6.5, sm: 53}
    rules:
      - {when: {ftz: present}, require: {type: [f16, f16x2]}}
      - {when: {type: [bf16, bf16x2]}, needs: {isa: 7.0, sm: 80}}
