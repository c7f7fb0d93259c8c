instruction: lg2
summary: Approximate logarithm to base 2.
manual: floating-point-instructions-lg2
effect: pure
simulated: true
operands:
  d: {out: $f32, note: "The logarithm, within 2^-22: absolute for a between 0.5 and 2, else relative."}
  a: {in: $f32, note: The value whose logarithm is taken.}
forms:
  - syntax: lg2.approx{.ftz}.f32 d, a
    needs: {isa: 1.4}

  - syntax: lg2.f32 d, a
    summary: What PTX ISA 1.4 renamed to lg2.approx.ftz.f32.
    needs: {removed: {isa: 1.4}}
