instruction: min
summary: Smallest of two or three values, element by element for a packed type.
manual: integer-arithmetic-instructions-min
effect: pure
simulated: true
operands:
  d: {out: $type, note: The smaller value.}
  a: {in: $type, note: The first value.}
  b: {in: $type, note: The second value.}
forms:
  - syntax: min{.relu}.type d, a, b
    summary: Smaller of two integers; .relu turns a negative result into 0.
    slots:
      type: [u16, u32, u64, s16, s32, s64, u16x2, s16x2, u8x4, s8x4]
    rules:
      - {when: {relu: present}, require: {type: [s32, s16x2, s8x4]}}
      - {when: {relu: present}, needs: {isa: 8.0, sm: 90}}
      - {when: {type: [u16x2, s16x2]}, needs: {isa: 8.0, sm: 90}}
      - {when: {type: [u8x4, s8x4]}, needs: {isa: 9.2, targets: [sm_107f, sm_120f]}}

  - syntax: min{.ftz}{.NaN}{.xorsign.abs}.type d, a, b
    summary: Smaller of two floating-point values; a NaN gives way to a number, unless there is .NaN.
    manual: floating-point-instructions-min
    slots:
      type: [f32, f64]
    operands:
      d: {out: $type, note: "The smaller value; with .xorsign.abs, the smaller magnitude with the sign of a * b."}
    rules:
      - {when: {type: f64}, require: {ftz: absent, NaN: absent, xorsign: absent}}
      - {when: {type: f64}, needs: {sm: 13}}
      - {when: {ftz: present}, needs: {isa: 1.4}}
      - {when: {NaN: present}, needs: {isa: 7.0, sm: 80}}
      - {when: {xorsign: present}, needs: {isa: 7.2, sm: 86}}

  - syntax: min{.ftz}{.NaN}{.abs}.type d, a, b, c
    summary: Smallest of three single-precision values; a NaN gives way to a number, unless there is .NaN.
    manual: floating-point-instructions-min
    slots:
      type: [f32]
    operands:
      d: {out: $type, note: "The smallest value, or with .abs the smallest magnitude."}
      c: {in: $type, note: The third value.}
    needs: {isa: 8.8, sm: 100}

  - syntax: min{.ftz}{.NaN}{.xorsign.abs}.type d, a, b
    summary: Smaller of two half-precision values; a NaN gives way to a number, unless there is .NaN.
    manual: half-precision-floating-point-instructions-min
    slots:
      type: [f16, f16x2, bf16, bf16x2]
    operands:
      d: {out: $type, note: "The smaller value; with .xorsign.abs, the smaller magnitude with the sign of a * b."}
    needs: {isa: 7.0, sm: 80}
    rules:
      - {when: {ftz: present}, require: {type: [f16, f16x2]}}
      - {when: {xorsign: present}, needs: {isa: 7.2, sm: 86}}
