instruction: rsqrt
summary: Approximately one divided by the square root of a value.
manual: floating-point-instructions-rsqrt
effect: pure
costly: true
# Before ISA 1.4, rsqrt took no modifier but its type. That spelling is no longer legal, and is left out.
needs: {isa: 1.4}
forms:
  - syntax: rsqrt.approx{.ftz}.type d, a
    slots:
      type: [f32, f64]
    operands:
      d: {out: $type, note: "The result. With .ftz.f64 only its upper 32 bits are computed, from those of a."}
      a: {in: $type, note: The value whose root is taken.}
    rules:
      - {when: {type: f64}, needs: {sm: 13}}
      - {when: {type: f64, ftz: present}, needs: {isa: 4.0, sm: 20}}
