instruction: slct
summary: One of two values, chosen by the sign of a third.
manual: comparison-and-selection-instructions-slct
effect: pure
simulated: true
forms:
  - syntax: slct{.ftz}.dtype.ctype d, a, b, c
    slots:
      dtype: [b16, b32, b64, u16, u32, u64, s16, s32, s64, f32, f64]
      ctype: [s32, f32]
    operands:
      d: {out: $dtype, note: The chosen value.}
      a: {in: $dtype, note: The value where c is zero or more.}
      b: {in: $dtype, note: The value where c is below zero or NaN.}
      c: {in: $ctype, note: The value that is compared with zero.}
    rules:
      - {when: {ftz: present}, require: {ctype: f32}}
      - {when: {ftz: present}, needs: {isa: 1.4}}
      - {when: {dtype: f64}, needs: {sm: 13}}
