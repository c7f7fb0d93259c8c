instruction: rcp
summary: One divided by a value.
manual: floating-point-instructions-rcp
effect: pure
costly: true
simulated: true
slots:
  type: [f32, f64]
operands:
  d: {out: $type, note: The reciprocal.}
  a: {in: $type, note: The divisor.}
forms:
  - syntax: rcp.approx{.ftz}.type d, a
    summary: Fast reciprocal, within 1 ulp for .f32; for .f64 only the upper 32 bits are read and computed.
    rules:
      - {when: {type: f64}, require: {ftz: present}}
      - {when: {type: f64}, needs: {isa: 2.1, sm: 20}}
    needs: {isa: 1.4}

  - syntax: rcp.rnd{.ftz}.type d, a
    summary: Correctly rounded reciprocal.
    slots:
      rnd: [rn, rz, rm, rp]
    needs: {isa: 1.4, sm: 13}
    rules:
      - {when: {ftz: present}, require: {type: f32}}
      - {when: {type: f32}, needs: {isa: 2.0, sm: 20}}
      - {when: {rnd: [rz, rm, rp]}, needs: {isa: 2.0, sm: 20}}

  - syntax: rcp.type d, a
    summary: What PTX ISA 1.4 renamed to rcp.approx.ftz.f32.
    slots:
      type: [f32]
    needs: {removed: {isa: 1.4}}
