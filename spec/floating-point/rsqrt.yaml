instruction: rsqrt
summary: Approximately one divided by the square root of a value.
manual: floating-point-instructions-rsqrt
effect: pure
costly: true
simulated: true
operands:
  d: {out: $type, note: "The result. With .ftz.f64 only its upper 32 bits are computed, from those of a."}
  a: {in: $type, note: The value whose root is taken.}
forms:
  - syntax: rsqrt.approx{.ftz}.type d, a
    slots:
      type: [f32, f64]
    rules:
      - {when: {type: f64}, needs: {sm: 13}}
      - {when: {type: f64, ftz: present}, needs: {isa: 4.0, sm: 20}}
    needs: {isa: 1.4}

  - syntax: rsqrt.type d, a
    summary: What PTX ISA 1.4 renamed to rsqrt.approx.ftz.f32 and rsqrt.approx.f64.
    slots:
      type: [f32, f64]
    rules:
      - {when: {type: f64}, needs: {sm: 13}}
    needs: {removed: {isa: 1.4}}
