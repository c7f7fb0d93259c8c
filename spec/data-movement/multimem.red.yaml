instruction: multimem.red
summary: Combines a value or a vector into every copy behind a multimem address.
manual: data-movement-and-conversion-instructions-multimem
effect: memory
forms:
  - syntax: multimem.red{.sem.scope}{.ss}.op{.vec}.type [a], b
    slots:
      sem: [relaxed, release]
      scope: [cta, cluster, gpu, sys]
      ss: [global]
      op: [min, max, add, and, or, xor]
      vec: [v2, v4, v8]
      type: [b32, b64, u32, u64, s32, s64, f16, f16x2, bf16, bf16x2, f32, f64]
    operands:
      a: {address: $ss, of: $type, written: true, note: "A multimem address, aligned to the size of the whole access."}
      b: {in: $type, count: $vec, untyped: true, note: The value to combine with each copy.}
    needs: {isa: 8.1, sm: 90}
    rules:
      - {when: {op: [and, or, xor]}, require: {type: [b32, b64]}}
      - {when: {op: [min, max]}, require: {type: [u32, u64, s32, s64]}}
      - {when: {op: add}, require: {type: [u32, u64, s32, f16, f16x2, bf16, bf16x2, f32, f64]}}
      - {when: {type: [f16, bf16]}, require: {vec: present}}
      - {when: {type: [f16x2, bf16x2, f32]}, require: {vec: [absent, v2, v4]}}
      - {when: {type: [b32, b64, u32, u64, s32, s64, f64]}, require: {vec: absent}}
