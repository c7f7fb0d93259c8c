instruction: fabric.try_put
summary: Starts a copy from shared memory to a fabric endpoint.
manual: fabric-instructions-try-put
effect: memory
guard: branch
needs: {isa: 9.3, sm: 100}
slots:
  ss: [shared::cta]
  completion: [mbarrier::complete_tx::16B]
  report: [mbarrier::report::fabric]
  sem: [relaxed]
  scope: [sys]
operands:
  dst_le_id: {in: u32, note: "The logical endpoint: multicast with .multimem, and otherwise unicast."}
  dst_data_off: {in: u64, note: "The offset of the data in that endpoint, a multiple of 16."}
  dst_counter_off: {in: u64, note: "The offset of an 8-byte counter of the bytes that arrive, a multiple of 256."}
  src: {address: $ss, note: "Where to read, aligned to 16 bytes."}
  size: {in: u32, note: "How many bytes, a multiple of 16."}
  bar:
    address: $ss
    written: true
    note: An mbarrier of .layout::v1. It counts each 16 bytes as a transaction, and reports errors.
  bytemask: {in: b16, note: Bit i says whether byte i of each 16 is written.}
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
rules:
  - {together: [L2::cache_hint, cache_policy]}
  - {when: {L2::cache_hint: present}, needs: {isa: 9.4}}
forms:
  - syntax: >-
      fabric.try_put.async{.multimem}.ss.completion.report{.L2::cache_hint}{.cp_mask}.sem.scope.b128
      [dst_le_id, dst_data_off], [src], size, [bar]{, bytemask}{, cache_policy}
    rules:
      - {together: [cp_mask, bytemask]}
  - syntax: >-
      fabric.try_put.async{.multimem}.ss.completion.report.counted::bytes{.L2::cache_hint}.sem.scope.b128
      [dst_le_id, dst_data_off, dst_counter_off], [src], size, [bar]{, cache_policy}
    summary: Also counts the bytes at the endpoint.
