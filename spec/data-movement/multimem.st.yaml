instruction: multimem.st
summary: Stores a value or a vector to every copy behind a multimem address.
manual: data-movement-and-conversion-instructions-multimem
effect: memory
forms:
  - syntax: multimem.st{.sem}{.scope}{.ss}{.vec}.type [a], b
    slots:
      sem: [weak, relaxed, release]
      scope: [cta, cluster, gpu, sys]
      ss: [global]
      vec: [v2, v4, v8]
      type:
        [b32, b64, u32, u64, s32, s64, f16, f16x2, bf16, bf16x2, f32, f64, e5m2, e5m2x2, e5m2x4, e4m3, e4m3x2, e4m3x4]
    operands:
      a: {address: $ss, of: $type, written: true, note: "A multimem address, aligned to the size of the whole access."}
      b: {in: $type, count: $vec, untyped: true, note: The data to write.}
    needs: {isa: 8.1, sm: 90}
    rules:
      - {when: {sem: [relaxed, release]}, require: {scope: present}}
      - {when: {scope: present}, require: {sem: [relaxed, release]}}
      - {when: {type: [f16, bf16, e5m2x2, e4m3x2]}, require: {vec: present}}
      - {when: {type: [e5m2, e4m3]}, require: {vec: [v4, v8]}}
      - {when: {type: [f16x2, bf16x2, f32, e5m2x4, e4m3x4]}, require: {vec: [absent, v2, v4]}}
      - {when: {type: [b32, b64, u32, u64, s32, s64, f64]}, require: {vec: absent}}
      - when: {type: [e5m2, e5m2x2, e5m2x4, e4m3, e4m3x2, e4m3x4]}
        needs: {isa: 8.6, targets: [sm_100f, sm_101f, sm_120a, sm_121a]}
