instruction: testp
summary: Whether a floating-point value is of a given class.
manual: floating-point-instructions-testp
effect: pure
simulated: true
forms:
  - syntax: testp.op.type p, a
    slots:
      op: [finite, infinite, number, notanumber, normal, subnormal]
      type: [f32, f64]
    operands:
      p: {out: pred, note: The answer. Zero counts as normal.}
      a: {in: $type, note: The value to test.}
    needs: {isa: 2.0, sm: 20}
