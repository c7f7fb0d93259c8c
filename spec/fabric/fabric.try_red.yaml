instruction: fabric.try_red
summary: Starts to combine an array in shared memory into one at a fabric endpoint, element by element.
manual: fabric-instructions-try-red
effect: memory
guard: branch
needs: {isa: 9.3, sm: 100}
slots:
  ss: [shared::cta]
  completion: [mbarrier::complete_tx::16B]
  report: [mbarrier::report::fabric]
  sem: [relaxed]
  scope: [sys]
  op: [and, or, xor, min, max, add]
  type: [b32, b64, u32, s32, u64, s64, f16, bf16, f32, f64]
operands:
  dst_le_id: {in: u32, note: "The logical endpoint: multicast with .multimem, and otherwise unicast."}
  dst_data_off: {in: u64, note: "The offset of the data in that endpoint, a multiple of 16."}
  dst_counter_off: {in: u64, note: "The offset of an 8-byte counter of the bytes that arrive, a multiple of 256."}
  src: {address: $ss, of: $type, note: "Where to read, aligned to 16 bytes."}
  size: {in: u32, note: "How many bytes, a multiple of 16."}
  bar:
    address: $ss
    written: true
    note: An mbarrier of .layout::v1. It counts each 16 bytes as a transaction, and reports errors.
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
rules:
  - {when: {op: [and, or, xor]}, require: {type: [b32, b64]}}
  - {when: {op: [min, max]}, require: {type: [u32, s32, u64, s64, f16, bf16]}}
  - {when: {op: add}, require: {type: [u32, u64, f16, bf16, f32, f64]}}
  - {together: [counted::bytes, dst_counter_off]}
  - {together: [L2::cache_hint, cache_policy]}
  - {when: {L2::cache_hint: present}, needs: {isa: 9.4}}
forms:
  - syntax: >-
      fabric.try_red.async{.multimem}.ss.completion.report{.counted::bytes}{.L2::cache_hint}.sem.scope.op.type
      [dst_le_id, dst_data_off{, dst_counter_off}], [src], size, [bar]{, cache_policy}
