instruction: cp.async.bulk.prefetch
summary: Asks for a run of bytes in global memory to be brought into L2.
manual: data-movement-and-conversion-instructions-cp-async-bulk-prefetch
effect: memory
guard: branch
operands:
  src_mem: {address: global, note: "Where to read, aligned to 16 bytes."}
  size: {in: u32, note: "The number of bytes, a multiple of 16."}
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
forms:
  - syntax: cp.async.bulk.prefetch.L2.global{.L2::cache_hint}{.L2::evict_last} [src_mem], size{, cache_policy}
rules:
  - {together: [L2::cache_hint, cache_policy]}
  - {when: {L2::evict_last: present}, require: {L2::cache_hint: absent}}
  - {when: {L2::evict_last: present}, needs: {isa: 9.4, targets: [sm_107f]}}
needs: {isa: 8.0, sm: 90}
