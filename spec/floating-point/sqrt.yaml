instruction: sqrt
summary: Square root.
manual: floating-point-instructions-sqrt
effect: pure
costly: true
simulated: true
operands:
  d: {out: $type, note: The root; NaN if a is below zero.}
  a: {in: $type, note: The value whose root is taken.}
forms:
  - syntax: sqrt.approx{.ftz}.type d, a
    summary: Fast square root, within a relative error of 2^-23.
    slots:
      type: [f32]
    needs: {isa: 1.4}

  - syntax: sqrt.rnd{.ftz}.type d, a
    summary: Correctly rounded square root.
    slots:
      rnd: [rn, rz, rm, rp]
      type: [f32, f64]
    needs: {isa: 1.4, sm: 13}
    rules:
      - {when: {ftz: present}, require: {type: f32}}
      - {when: {type: f32}, needs: {isa: 2.0, sm: 20}}
      - {when: {rnd: [rz, rm, rp]}, needs: {isa: 2.0, sm: 20}}

  - syntax: sqrt.type d, a
    summary: What PTX ISA 1.4 renamed to sqrt.approx.ftz.f32 and sqrt.rn.f64.
    slots:
      type: [f32, f64]
    rules:
      - {when: {type: f64}, needs: {sm: 13}}
    needs: {removed: {isa: 1.4}}
