instruction: set
summary: Comparison of two values, as a number or a mask.
manual: comparison-and-selection-instructions-set
effect: pure
simulated: true
slots:
  cmp: [eq, ne, lt, le, gt, ge, lo, ls, hi, hs, equ, neu, ltu, leu, gtu, geu, num, nan]
  op: [and, or, xor]
  dtype: [u16, u32, s16, s32, f16, f16x2, bf16, bf16x2, f32]
  stype: [b16, b32, b64, u16, u32, u64, s16, s32, s64, f16, f16x2, bf16, bf16x2, f32, f64]
operands:
  d: {out: $dtype, note: "0 if false; else 1.0, or all ones for an integer type. Pairs give a result in each half."}
  a: {in: $stype, note: The left side.}
  b: {in: $stype, note: The right side.}
  c: {in: pred, note: "The predicate that .and, .or or .xor combines with the result."}
forms:
  - syntax: set.cmp{.ftz}.dtype.stype d, a, b

  - syntax: set.cmp.op{.ftz}.dtype.stype d, a, b, {!}c
    summary: Comparison of two values, combined with a predicate.

  - syntax: set.cmp.type d, a, b
    summary: Comparisons of packed integers, element by element.
    slots:
      cmp: [eq, ne, lt, le, gt, ge, lo, ls, hi, hs]
      type: [u8x4, s8x4, u16x2, s16x2]
    operands:
      d: {out: $type, note: "All ones in each element for which the comparison holds, and 0 in the others."}
      a: {in: $type, note: The left sides.}
      b: {in: $type, note: The right sides.}
    needs: {isa: 9.4, targets: [sm_107f]}
    rules:
      - {when: {cmp: [lo, ls, hi, hs]}, require: {type: [u8x4, u16x2]}}
rules:
  # The pairs of types.
  - {when: {dtype: [u16, s16]}, require: {stype: [f16, bf16]}}
  - {when: {dtype: f16}, require: {stype: {not: [f16x2, bf16, bf16x2]}}}
  - {when: {dtype: bf16}, require: {stype: {not: [f16x2, bf16x2]}}}
  - {when: {dtype: f32}, require: {stype: {not: [f16, f16x2, bf16, bf16x2]}}}
  - {when: {dtype: f16x2}, require: {stype: f16x2}}
  - {when: {dtype: bf16x2}, require: {stype: bf16x2}}

  - {when: {stype: [b16, b32, b64]}, require: {cmp: [eq, ne]}}
  - {when: {cmp: [lo, ls, hi, hs]}, require: {dtype: [u32, s32, f32], stype: [u16, u32, u64]}}
  - when: {cmp: [equ, neu, ltu, leu, gtu, geu, num, nan]}
    require: {stype: [f16, f16x2, bf16, bf16x2, f32, f64]}
  - {when: {ftz: present}, require: {dtype: {not: bf16}, stype: [f16, f16x2, f32]}}

  - {when: {ftz: present}, needs: {isa: 1.4}}
  - {when: {stype: f64}, needs: {sm: 13}}
  - {when: {dtype: [f16, f16x2]}, needs: {isa: 4.2, sm: 53}}
  - {when: {dtype: [u16, u32, s16, s32], stype: [f16, f16x2]}, needs: {isa: 6.5, sm: 53}}
  - {when: {dtype: bf16}, needs: {isa: 7.8, sm: 90}}
  - {when: {stype: [bf16, bf16x2]}, needs: {isa: 7.8, sm: 90}}
