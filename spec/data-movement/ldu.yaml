instruction: ldu
summary: Loads read-only global data from an address that is the same in every lane of the warp.
manual: data-movement-and-conversion-instructions-ldu
effect: memory
simulated: true
forms:
  - syntax: ldu{.ss}{.vec}.type d, [a]
    slots:
      ss: [global]
      vec: [v2, v4]
      type: [b8, b16, b32, b64, b128, u8, u16, u32, u64, s8, s16, s32, s64, f32, f64]
    operands:
      d: {out: $type, count: $vec, wider: true, untyped: true, note: The data that was read.}
      a: {address: $ss, of: $type, note: "Where to read, aligned to the size of the whole access."}
    needs: {isa: 2.0, sm: 20}
    rules:
      - {when: {type: b128}, require: {vec: absent}}
      - {when: {type: [b64, u64, s64, f64]}, require: {vec: [absent, v2]}}
      - {when: {type: b128}, needs: {isa: 8.3, sm: 70}}
