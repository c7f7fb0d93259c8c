instruction: setp
summary: Comparison of two values, as a predicate.
manual: comparison-and-selection-instructions-setp
effect: pure
simulated: true
slots:
  cmp: [eq, ne, lt, le, gt, ge, lo, ls, hi, hs, equ, neu, ltu, leu, gtu, geu, num, nan]
  op: [and, or, xor]
  type: [b16, b32, b64, u16, u32, u64, s16, s32, s64, f16, bf16, f32, f64]
operands:
  # The manual has no sink for the half-precision types, though ptxas takes it.
  p: {out: pred, sink: {by: type, f16|bf16: false, else: true}, note: The result of the comparison.}
  q: {out: pred, sink: true, note: "The same, with the comparison's outcome negated."}
  a: {in: $type, note: The left side.}
  b: {in: $type, note: The right side.}
  c: {in: pred, note: "The predicate that .and, .or or .xor combines with each result."}
rules:
  - {when: {type: [b16, b32, b64]}, require: {cmp: [eq, ne]}}
  - {when: {cmp: [lo, ls, hi, hs]}, require: {type: [u16, u32, u64]}}
  - when: {cmp: [equ, neu, ltu, leu, gtu, geu, num, nan]}
    require: {type: [f16, f16x2, bf16, bf16x2, f32, f64]}
  - {when: {ftz: present}, require: {type: [f16, f16x2, f32]}}
  - {when: {type: [f16, bf16]}, require: {q: absent}}
  - {when: {ftz: present}, needs: {isa: 1.4}}
  - {when: {type: f64}, needs: {sm: 13}}
  - {when: {type: [f16, f16x2]}, needs: {isa: 4.2, sm: 53}}
  - {when: {type: [bf16, bf16x2]}, needs: {isa: 7.8, sm: 90}}
forms:
  - syntax: setp.cmp{.ftz}.type p{|q}, a, b

  - syntax: setp.cmp.op{.ftz}.type p{|q}, a, b, {!}c
    summary: Comparison of two values, combined with another predicate.

  - syntax: setp.cmp{.ftz}.type p|q, a, b
    summary: Comparisons of two half-precision pairs, element by element.
    manual: half-precision-comparison-instructions-setp
    slots:
      cmp: [eq, ne, lt, le, gt, ge, equ, neu, ltu, leu, gtu, geu, num, nan]
      type: [f16x2, bf16x2]
    operands:
      p: {out: pred, note: The result for the lower halves.}
      q: {out: pred, note: The result for the upper halves.}

  - syntax: setp.cmp.op{.ftz}.type p|q, a, b, {!}c
    summary: Comparisons of two half-precision pairs, each combined with another predicate.
    manual: half-precision-comparison-instructions-setp
    slots:
      cmp: [eq, ne, lt, le, gt, ge, equ, neu, ltu, leu, gtu, geu, num, nan]
      type: [f16x2, bf16x2]
    operands:
      p: {out: pred, note: The result for the lower halves.}
      q: {out: pred, note: The result for the upper halves.}
