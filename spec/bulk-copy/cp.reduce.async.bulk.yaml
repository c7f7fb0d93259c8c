instruction: cp.reduce.async.bulk
summary: Starts to combine an array in shared memory into another, atomically for each element.
manual: data-movement-and-conversion-instructions-cp-reduce-async-bulk
effect: memory
guard: branch
slots:
  sem: [relaxed]
  src: [shared::cta]
  op: [and, or, xor, add, inc, dec, min, max]
operands:
  dst_mem: {address: $dst, of: $type, written: true, note: "The array to update, aligned to 16 bytes."}
  src_mem: {address: $src, of: $type, note: "The array to combine with it, aligned to 16 bytes."}
  size: {in: u32, note: "The number of bytes, a multiple of 16."}
  mbar: {address: $dst, written: true, note: The mbarrier that counts the bytes as they arrive.}
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
forms:
  - syntax: >-
      cp.reduce.async.bulk{.sem.scope}.dst.src.mbarrier::complete_tx::bytes.op.type
      [dst_mem], [src_mem], size, [mbar]
    summary: Starts a reduction into the shared memory of a block of the cluster.
    slots:
      scope: [cta, cluster]
      dst: [shared::cluster]
      type: [b32, u32, s32, u64]
    rules:
      - {when: {type: u64}, require: {op: add}}
  - syntax: >-
      cp.reduce.async.bulk{.sem.scope}.dst.src.bulk_group{.L2::cache_hint}.op{.noftz}.type
      [dst_mem], [src_mem], size{, cache_policy}
    summary: Starts a reduction into global memory, as part of the next bulk group.
    slots:
      scope: [cta, cluster, gpu, sys]
      dst: [global]
      type: [f16, bf16, b32, u32, s32, b64, u64, s64, f32, f64]
rules:
  - {together: [L2::cache_hint, cache_policy]}
  - {when: {op: [and, or, xor]}, require: {type: [b32, b64]}}
  - {when: {op: add}, require: {type: [f16, bf16, u32, s32, u64, f32, f64]}}
  - {when: {op: [inc, dec]}, require: {type: u32}}
  - {when: {op: [min, max]}, require: {type: [f16, bf16, u32, s32, u64, s64]}}
  - {when: {noftz: present}, require: {op: add, type: [f16, bf16, f32]}}
  - {when: {op: add, type: [f16, bf16]}, require: {noftz: present}}
  - {when: {noftz: present, type: f32}, needs: {isa: 9.4}}
  - {when: {sem: present}, needs: {isa: 9.3}}
needs: {isa: 8.0, sm: 90}
