instruction: copysign
summary: The sign of one value with the magnitude of another.
manual: floating-point-instructions-copysign
effect: pure
simulated: true
forms:
  - syntax: copysign.type d, a, b
    slots:
      type: [f32, f64]
    operands:
      d: {out: $type, note: The value of b with the sign of a.}
      a: {in: $type, note: "Gives the sign. C's copysign has its arguments the other way round."}
      b: {in: $type, note: Gives the magnitude.}
    needs: {isa: 2.0, sm: 20}
