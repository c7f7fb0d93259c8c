instruction: lg2
summary: Approximate logarithm to base 2.
manual: floating-point-instructions-lg2
effect: pure
# Before ISA 1.4, lg2 took no modifier but its type. That spelling is no longer legal, and is left out.
needs: {isa: 1.4}
forms:
  - syntax: lg2.approx{.ftz}.f32 d, a
    operands:
      d: {out: $f32, note: "The logarithm, within 2^-22: absolute for a between 0.5 and 2, else relative."}
      a: {in: $f32, note: The value whose logarithm is taken.}
