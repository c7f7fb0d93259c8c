instruction: mad
summary: Product of two values, plus a third.
manual: integer-arithmetic-instructions-mad
effect: pure
simulated: true
slots:
  mode: [hi, lo]
operands:
  d: {out: $type, note: The sum.}
  a: {in: $type, note: The first factor.}
  b: {in: $type, note: The second factor.}
  c: {in: $type, note: The value to add.}
forms:
  - syntax: mad.mode{.sat}.type d, a, b, c
    summary: Upper or lower half of an integer product, plus a value; .sat keeps the sum within the type's range.
    slots:
      type: [u16, u32, u64, s16, s32, s64]
    rules:
      - {when: {sat: present}, require: {mode: hi, type: s32}}

  - syntax: mad.wide.type d, a, b, c
    summary: Whole integer product, plus a value that is twice as wide as the factors.
    slots:
      type: [u16, u32, s16, s32]
    operands:
      d: {out: {by: type, u16: u32, u32: u64, s16: s32, s32: s64}, note: The sum.}
      c: {in: {by: type, u16: u32, u32: u64, s16: s32, s32: s64}, note: The value to add.}

  - syntax: mad.mode.cc.type d, a, b, c
    summary: Upper or lower half of an integer product, plus a value, with the carry of that addition.
    manual: extended-precision-arithmetic-instructions-mad-cc
    slots:
      type: [u32, s32, u64, s64]
    operands:
      carry: {out: carry, note: "The carry out of the top bit, 0 or 1."}
    needs: {isa: 3.0, sm: 20}
    rules:
      - {when: {type: [u64, s64]}, needs: {isa: 4.3}}

  - syntax: mad{.rnd}{.ftz}{.sat}.type d, a, b, c
    simulated: {rnd: present}
    summary: The same as fma, except that .f32 on sm_1x truncates the product; only old code may omit the rounding.
    manual: floating-point-instructions-mad
    slots:
      rnd: [rn, rz, rm, rp]
      type: [f32, f64]
    rules:
      - {when: {type: f64}, require: {ftz: absent, sat: absent}}
      - {when: {type: f64}, needs: {sm: 13}}
      - {when: {ftz: present}, needs: {isa: 1.4}}
      - {when: {type: f32, rnd: present}, needs: {sm: 20}}
      - {when: {type: f32, rnd: absent}, needs: {removed: {isa: 3.2, sm: 20}}}
      - {when: {type: f32, rnd: absent}, no_cpp: no compiler with C++17 has a target that takes it}
      - {when: {type: f64}, require: {rnd: present}}

  - syntax: mad.type d, a, b, c
    summary: What PTX ISA 1.4 renamed to mad.rn.f64.
    manual: floating-point-instructions-mad
    slots:
      type: [f64]
    needs: {sm: 13, removed: {isa: 1.4}}
