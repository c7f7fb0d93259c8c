instruction: multimem.ld_reduce
summary: Loads every copy behind a multimem address, and combines them into one value.
manual: data-movement-and-conversion-instructions-multimem
effect: memory
forms:
  - syntax: multimem.ld_reduce{.sem}{.scope}{.ss}.op{.acc_prec}{.vec}.type d, [a]
    slots:
      sem: [weak, relaxed, acquire]
      scope: [cta, cluster, gpu, sys]
      ss: [global]
      op: [min, max, add, and, or, xor]
      acc_prec: [acc::f32, acc::f16]
      vec: [v2, v4, v8]
      type:
        [b32, b64, u32, u64, s32, s64, f16, f16x2, bf16, bf16x2, f32, f64, e5m2, e5m2x2, e5m2x4, e4m3, e4m3x2, e4m3x4]
    operands:
      d: {out: $type, count: $vec, untyped: true, note: "The copies combined, element by element."}
      a: {address: $ss, of: $type, note: "A multimem address, aligned to the size of the whole access."}
    needs: {isa: 8.1, sm: 90}
    rules:
      - {when: {sem: [relaxed, acquire]}, require: {scope: present}}
      - {when: {scope: present}, require: {sem: [relaxed, acquire]}}
      - {when: {op: [and, or, xor]}, require: {type: [b32, b64]}}
      - {when: {type: [b32, b64]}, require: {op: [and, or, xor]}}
      - {when: {type: s64}, require: {op: [min, max]}}
      - {when: {type: [f32, f64]}, require: {op: add}}
      - {when: {acc_prec: present}, require: {op: add}}
      - {when: {acc_prec: acc::f32}, require: {type: [f16, f16x2, bf16, bf16x2]}}
      - {when: {acc_prec: acc::f16}, require: {type: [e5m2, e5m2x2, e5m2x4, e4m3, e4m3x2, e4m3x4]}}
      - {when: {type: [f16, bf16, e5m2x2, e4m3x2]}, require: {vec: present}}
      - {when: {type: [e5m2, e4m3]}, require: {vec: [v4, v8]}}
      - {when: {type: [f16x2, bf16x2, f32, e5m2x4, e4m3x4]}, require: {vec: [absent, v2, v4]}}
      - {when: {type: [b32, b64, u32, u64, s32, s64, f64]}, require: {vec: absent}}
      - when: {type: [e5m2, e5m2x2, e5m2x4, e4m3, e4m3x2, e4m3x4]}
        needs: {isa: 8.6, targets: [sm_100f, sm_101f, sm_120a, sm_121a]}
      - {when: {acc_prec: acc::f32}, needs: {isa: 8.2}}
