instruction: cp.async
summary: Starts a copy of 4, 8 or 16 bytes from global to shared memory, without waiting for it.
manual: data-movement-and-conversion-instructions-cp-async
effect: memory
slots:
  cop: [ca, cg]
  ss: [shared, shared::cta]
  prefetch: [L2::64B, L2::128B, L2::256B]
operands:
  dst: {address: $ss, written: true, note: "Where to write, aligned to cp_size."}
  src: {address: global, note: "Where to read, aligned to cp_size."}
  cp_size:
    imm: {by: cop, ca: [4, 8, 16], cg: 16}
    note: The number of bytes to write.
  src_size: {in: u32, note: "The number of bytes to read, at most cp_size; zeros fill the rest."}
  ignore_src: {in: pred, note: "If true, nothing is read and zeros are written."}
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
forms:
  - syntax: cp.async.cop.ss.global{.L2::cache_hint}{.prefetch} [dst], [src], cp_size{, src_size}{, cache_policy}
  - syntax: cp.async.cop.ss.global{.L2::cache_hint}{.prefetch} [dst], [src], cp_size, ignore_src{, cache_policy}
    summary: Starts a copy that writes zeros instead when a predicate is true.
    needs: {isa: 7.5}
rules:
  - {together: [L2::cache_hint, cache_policy]}
  - {when: {L2::cache_hint: present}, needs: {isa: 7.4}}
  - {when: {prefetch: present}, needs: {isa: 7.4}}
  - {when: {ss: shared::cta}, needs: {isa: 7.8}}
needs: {isa: 7.0, sm: 80}
