# yaml-language-server: $schema=../../../../../spec/spec.schema.json
#
# One more form for a built-in instruction, whose operands d and a it inherits.
extend: rcp
forms:
  - syntax: rcp.rnd.ftz.type d, a
    summary: Correctly rounded reciprocal, with .ftz for a double too.
    slots:
      rnd: [rn, rz, rm, rp]
      type: [f64]
    needs: {isa: 1.4, sm: 13}
    rules:
      - {when: {rnd: [rz, rm, rp]}, needs: {isa: 2.0, sm: 20}}
