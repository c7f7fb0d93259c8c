instruction: red
summary: Updates a value in memory atomically, and gives nothing back.
manual: parallel-synchronization-and-communication-instructions-red
effect: memory
simulated: true
slots:
  sem: [relaxed, release]
  scope: [cta, cluster, gpu, sys]
operands:
  a: {address: $ss, of: $type, written: true, note: "What to update, aligned to the size of the whole access."}
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
forms:
  - syntax: red{.sem}{.scope}{.ss}.op{.noftz}{.L2::cache_hint}.type [a], b{, cache_policy}
    slots:
      ss: [global, shared, shared::cta, shared::cluster]
      op: [and, or, xor, add, inc, dec, min, max]
      type: [b32, b64, u32, u64, s32, s64, f16, f16x2, bf16, bf16x2, f32, f64]
    operands:
      b: {in: $type, note: "The operation's second operand; for .inc and .dec, the counter's highest value."}
    rules:
      - {when: {op: [and, or, xor]}, require: {type: [b32, b64]}}
      - {when: {op: add}, require: {type: [u32, u64, s32, f16, f16x2, bf16, bf16x2, f32, f64]}}
      - {when: {op: [inc, dec]}, require: {type: u32}}
      - {when: {op: [min, max]}, require: {type: [u32, u64, s32, s64]}}
      - {when: {noftz: present}, require: {type: [f16, f16x2, bf16, bf16x2, f32]}}
      - {when: {L2::cache_hint: present}, require: {ss: [absent, global]}}
      - {when: {sem: present}, needs: {isa: 6.0, sm: 70}}
      - {when: {scope: present}, needs: {isa: 5.0, sm: 60}}
      - {when: {scope: cluster}, needs: {isa: 7.8, sm: 90}}
      - {when: {ss: absent}, needs: {isa: 2.0, sm: 20}}
      - {when: {ss: shared}, needs: {sm: 12}}
      - {when: {ss: shared::cta}, needs: {isa: 7.8, sm: 30}}
      - {when: {ss: shared::cluster}, needs: {isa: 7.8, sm: 90}}
      - {when: {L2::cache_hint: present}, needs: {isa: 7.4, sm: 80}}
      - {when: {type: u64}, needs: {sm: 12}}
      - {when: {type: u64, ss: shared}, needs: {isa: 2.0, sm: 20}}
      - {when: {op: [and, or, xor, min, max], type: [b64, u64, s64]}, needs: {isa: 3.1, sm: 32}}
      - {when: {type: f32}, needs: {isa: 2.0, sm: 20}}
      - {when: {type: f64}, needs: {isa: 5.0, sm: 60}}
      - {when: {type: f16x2}, needs: {isa: 6.2, sm: 60}}
      - {when: {type: f16}, needs: {isa: 6.3, sm: 70}}
      - {when: {type: [bf16, bf16x2]}, needs: {isa: 7.8, sm: 90}}
    needs: {isa: 1.2, sm: 11}
  - syntax: red{.sem}{.scope}{.ss}.op{.noftz}{.L2::cache_hint}.vec.type [a], b{, cache_policy}
    summary: Updates a vector in global memory; each element is atomic on its own.
    slots:
      ss: [global]
      op: [add, min, max]
      vec: [v2, v4, v8]
      type: [f16, f16x2, bf16, bf16x2, f32]
    operands:
      b: {in: $type, count: $vec, untyped: true, note: The operation's second operand for each element.}
    rules:
      - {when: {type: f32}, require: {op: add}}
      - {when: {vec: v8}, require: {type: [f16, bf16]}}
    needs: {isa: 8.1, sm: 90}
rules:
  - {when: {type: [f16, f16x2, bf16, bf16x2]}, require: {noftz: present}}
  - {together: [L2::cache_hint, cache_policy]}
  - {when: {type: f32, noftz: present}, needs: {isa: 9.4, sm: 90}}
