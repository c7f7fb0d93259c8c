instruction: fabric.try_get
summary: Starts a copy from a fabric endpoint to shared memory.
manual: fabric-instructions-try-get
effect: memory
guard: branch
needs: {isa: 9.3, sm: 100}
slots:
  ss: [shared::cta]
  completion: [mbarrier::complete_tx::bytes]
  report: [mbarrier::report::fabric]
  sem: [relaxed]
  scope: [sys]
operands:
  dst: {address: $ss, written: true, note: "Where to write, aligned to 16 bytes."}
  src_le_id: {in: u32, note: A unicast logical endpoint.}
  src_data_off: {in: u64, note: "The offset of the data in that endpoint, a multiple of 16."}
  size: {in: u32, note: "How many bytes, a multiple of 16."}
  bar:
    address: $ss
    written: true
    note: An mbarrier of .layout::v1. It counts each byte as a transaction, and reports errors.
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
rules:
  - {together: [L2::cache_hint, cache_policy]}
  - {when: {L2::cache_hint: present}, needs: {isa: 9.4}}
forms:
  - syntax: >-
      fabric.try_get.async.ss.completion.report{.L2::cache_hint}.sem.scope.b128
      [dst], [src_le_id, src_data_off], size, [bar]{, cache_policy}
