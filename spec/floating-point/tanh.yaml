instruction: tanh
summary: Approximate hyperbolic tangent, element by element for a pair.
manual: floating-point-instructions-tanh
effect: pure
simulated: true
forms:
  - syntax: tanh.approx.type d, a
    slots:
      type: [f32, f16, f16x2, bf16, bf16x2]
    operands:
      d: {out: $type, note: "The hyperbolic tangent; for .f32, within a relative error of 2^-11."}
      a: {in: $type, note: The argument.}
    needs: {isa: 7.0, sm: 75}
    rules:
      - {when: {type: [bf16, bf16x2]}, needs: {isa: 7.8, sm: 90}}
