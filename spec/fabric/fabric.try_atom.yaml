instruction: fabric.try_atom
summary: Starts an atomic operation on one value at a fabric endpoint, and puts the old value in shared memory.
manual: fabric-instructions-try-atom
effect: memory
guard: branch
needs: {isa: 9.4, sm: 100}
slots:
  ss: [shared::cta]
  completion: [mbarrier::complete_tx::16B]
  report: [mbarrier::report::fabric]
  sem: [relaxed]
  scope: [sys]
  op: [and, or, xor, exch, cas, min, max, add]
  type: [b32, b64, b128, u32, u64, f16x2, bf16x2, f32, f64]
operands:
  dst_le_id: {in: u32, note: The logical endpoint.}
  dst_data_off: {in: u64, note: "The offset of the value in that endpoint, a multiple of its size."}
  smem_dst:
    address: $ss
    of: $type
    written: true
    note: 16 aligned bytes, all overwritten. The old value lies at dst_data_off % 16 in them.
  smem_src:
    address: $ss
    of: $type
    note: 16 aligned bytes with the operand at dst_data_off % 16; for .cas 32, with the new value in the upper half.
  mbar:
    address: $ss
    written: true
    note: An mbarrier of .layout::v1. It counts each 16 bytes as a transaction, and reports errors.
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
rules:
  - {when: {op: [and, or, xor]}, require: {type: [b32, b64]}}
  - {when: {op: [exch, cas]}, require: {type: [b32, b64, b128]}}
  - {when: {op: [min, max]}, require: {type: [u32, u64, f16x2, bf16x2]}}
  - {when: {op: add}, require: {type: [u32, u64, f16x2, bf16x2, f32, f64]}}
  - {together: [L2::cache_hint, cache_policy]}
forms:
  - syntax: >-
      fabric.try_atom.async.ss.completion.report{.L2::cache_hint}.sem.scope.op.type
      [dst_le_id, dst_data_off], [smem_dst], [smem_src], [mbar]{, cache_policy}
