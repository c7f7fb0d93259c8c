instruction: cos
summary: Approximate cosine.
manual: floating-point-instructions-cos
effect: pure
simulated: true
operands:
  d: {out: $f32, note: "The cosine, within 2^-20.5 for angles up to 2 pi and 2^-14.7 up to 100 pi."}
  a: {in: $f32, note: The angle in radians.}
forms:
  - syntax: cos.approx{.ftz}.f32 d, a
    needs: {isa: 1.4}

  - syntax: cos.f32 d, a
    summary: What PTX ISA 1.4 renamed to cos.approx.ftz.f32.
    needs: {removed: {isa: 1.4}}
