instruction: atom
summary: Updates a value in memory atomically, and gives the value that was there before.
manual: parallel-synchronization-and-communication-instructions-atom
effect: memory
simulated: true
slots:
  sem: [relaxed, acquire, release, acq_rel]
  scope: [cta, cluster, gpu, sys]
  ss: [global, shared, shared::cta, shared::cluster]
operands:
  d: {out: $type, sink: {by: type, bf16|bf16x2: false, else: true}, note: The value in memory before the update.}
  a: {address: $ss, of: $type, written: true, note: "What to update, aligned to the size of the whole access."}
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
forms:
  - syntax: atom{.sem}{.scope}{.ss}.op{.noftz}{.L2::cache_hint}.type d, [a], b{, cache_policy}
    slots:
      op: [and, or, xor, exch, add, inc, dec, min, max]
      type: [b32, b64, b128, u32, u64, s32, s64, f16, f16x2, bf16, bf16x2, f32, f64]
    operands:
      b: {in: $type, note: "The operation's second operand; for .inc and .dec, the counter's highest value."}
    rules:
      - {when: {op: [and, or, xor]}, require: {type: [b32, b64]}}
      - {when: {op: exch}, require: {type: [b32, b64, b128]}}
      - {when: {op: add}, require: {type: [u32, u64, s32, f16, f16x2, bf16, bf16x2, f32, f64]}}
      - {when: {op: [inc, dec]}, require: {type: u32}}
      - {when: {op: [min, max]}, require: {type: [u32, u64, s32, s64]}}
      - {when: {noftz: present}, require: {type: [f16, f16x2, bf16, bf16x2, f32]}}
      - {when: {op: [and, or, xor, min, max], type: [b64, u64, s64]}, needs: {isa: 3.1, sm: 32}}
      - {when: {type: f32}, needs: {isa: 2.0, sm: 20}}
      - {when: {type: f64}, needs: {isa: 5.0, sm: 60}}
      - {when: {type: f16x2}, needs: {isa: 6.2, sm: 60}}
      - {when: {type: [bf16, bf16x2]}, needs: {isa: 7.8, sm: 90}}
  - syntax: atom{.sem}{.scope}{.ss}.cas.type d, [a], b, c
    summary: Writes c if memory holds b, atomically, and gives the value that was there before.
    slots:
      type: [b16, b32, b64, b128]
    operands:
      b: {in: $type, note: The value that memory is expected to hold.}
      c: {in: $type, note: The value to write if it does.}
  - syntax: atom{.sem}{.scope}{.ss}.op{.noftz}{.L2::cache_hint}.vec.type d, [a], b{, cache_policy}
    summary: Updates a vector in global memory; each element is atomic on its own.
    slots:
      ss: [global]
      op: [add, min, max]
      vec: [v2, v4, v8]
      type: [f16, f16x2, bf16, bf16x2, f32]
    operands:
      d: {out: $type, count: $vec, untyped: true, note: The elements in memory before the update.}
      b: {in: $type, count: $vec, untyped: true, note: The operation's second operand for each element.}
    needs: {isa: 8.1, sm: 90}
  - syntax: atom{.sem}{.scope}{.ss}.op{.noftz}{.L2::cache_hint}.vec.type _, [a], b{, cache_policy}
    tag: discard
    summary: Updates a vector in global memory, and discards all that was there before.
    slots:
      ss: [global]
      op: [add, min, max]
      vec: [v2, v4, v8]
      type: [f16, f16x2, f32]
    operands:
      b: {in: $type, count: $vec, untyped: true, note: The operation's second operand for each element.}
    rules:
      - {no_cpp: "a sink for a whole vector does the same as a result that is not used"}
    needs: {isa: 8.1, sm: 90}
rules:
  - {when: {type: f32, vec: present}, require: {op: add}}
  - {when: {vec: v8}, require: {type: [f16, bf16]}}
  - {when: {type: [f16, f16x2, bf16, bf16x2]}, require: {noftz: present}}
  - {together: [L2::cache_hint, cache_policy]}
  - {when: {L2::cache_hint: present}, require: {ss: [absent, global]}}
  - {when: {sem: present}, needs: {isa: 6.0, sm: 70}}
  - {when: {scope: present}, needs: {isa: 5.0, sm: 60}}
  - {when: {scope: cluster}, needs: {isa: 7.8, sm: 90}}
  - {when: {ss: absent}, needs: {isa: 2.0, sm: 20}}
  - {when: {ss: shared}, needs: {isa: 1.2, sm: 12}}
  - {when: {ss: shared::cta}, needs: {isa: 7.8, sm: 30}}
  - {when: {ss: shared::cluster}, needs: {isa: 7.8, sm: 90}}
  - {when: {L2::cache_hint: present}, needs: {isa: 7.4, sm: 80}}
  - {when: {type: [b16, f16]}, needs: {isa: 6.3, sm: 70}}
  - {when: {type: [b64, u64]}, needs: {isa: 1.2, sm: 12}}
  - {when: {type: [b64, u64], ss: shared}, needs: {isa: 2.0, sm: 20}}
  - {when: {type: b128}, needs: {isa: 8.3, sm: 90}}
  - {when: {type: b128, scope: sys}, needs: {isa: 8.4}}
  - {when: {type: f32, noftz: present}, needs: {isa: 9.4, sm: 90}}
needs: {isa: 1.1, sm: 11}
