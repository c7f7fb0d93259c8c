instruction: selp
summary: One of two values, chosen by a predicate.
manual: comparison-and-selection-instructions-selp
effect: pure
simulated: true
forms:
  - syntax: selp.type d, a, b, c
    slots:
      type: [b16, b32, b64, u16, u32, u64, s16, s32, s64, f32, f64]
    operands:
      d: {out: $type, note: The chosen value.}
      a: {in: $type, note: The value where c is true.}
      b: {in: $type, note: The value where c is false.}
      c: {in: pred, note: The condition.}
    rules:
      - {when: {type: f64}, needs: {sm: 13}}
