instruction: fabric.try_pullred
summary: Starts to read an array from each member of a multicast endpoint, and reduces them into shared memory.
manual: fabric-instructions-try-pullred
effect: memory
guard: branch
needs: {isa: 9.3, sm: 100}
slots:
  ss: [shared::cta]
  completion: [mbarrier::complete_tx::bytes]
  report: [mbarrier::report::fabric]
  sem: [relaxed]
  scope: [sys]
  op: [and, or, xor, min, max, add]
  acc: [acc::f16, acc::f32]
  type: [b32, b64, u32, s32, u64, s64, f16, bf16, f32, e4m3, e5m2]
operands:
  dst: {address: $ss, of: $type, written: true, note: "Where to write, aligned to 16 bytes."}
  src_le_id: {in: u32, note: A multicast logical endpoint that supports pull-reduction.}
  src_data_off: {in: u64, note: "The offset of the data in that endpoint, a multiple of 16."}
  size: {in: u32, note: "How many bytes, a multiple of 16."}
  bar:
    address: $ss
    written: true
    note: An mbarrier of .layout::v1. It counts each byte as a transaction, and reports errors.
  imm_membermask: {imm: 4294967295, note: "All 32 lanes, which must give the same operands."}
rules:
  - {when: {op: [and, or, xor]}, require: {type: [b32, b64]}}
  - {when: {op: [min, max]}, require: {type: [u32, s32, u64, s64, f16, bf16, e4m3, e5m2]}}
  - {when: {op: add, acc: absent}, require: {type: [u32, u64, f16, bf16, f32]}}
  - {when: {acc: acc::f16}, require: {op: add, type: [e4m3, e5m2]}}
  - {when: {acc: acc::f32}, require: {op: add, type: [f16, bf16]}}
  - {when: {acc: present}, needs: {targets: [sm_100f, sm_110f, sm_120a, sm_121a]}}
  - {when: {type: [e4m3, e5m2]}, needs: {targets: [sm_100f, sm_110f, sm_120a, sm_121a]}}
forms:
  - syntax: >-
      fabric.try_pullred.async.multimem.ss.completion.report.sem.scope.op{.acc}.type.sync
      [dst], [src_le_id, src_data_off], size, [bar], imm_membermask
