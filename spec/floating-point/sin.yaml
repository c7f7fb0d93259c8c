instruction: sin
summary: Approximate sine.
manual: floating-point-instructions-sin
effect: pure
# Before ISA 1.4, sin took no modifier but its type. That spelling is no longer legal, and is left out.
needs: {isa: 1.4}
forms:
  - syntax: sin.approx{.ftz}.f32 d, a
    operands:
      d: {out: $f32, note: "The sine, within 2^-20.5 for angles up to 2 pi and 2^-14.7 up to 100 pi."}
      a: {in: $f32, note: The angle in radians.}
