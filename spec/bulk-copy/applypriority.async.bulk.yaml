instruction: applypriority.async.bulk
summary: Starts to give a run of bytes in L2 the normal eviction priority, as part of the next bulk group.
manual: data-movement-and-conversion-instructions-applypriority-async-bulk
effect: memory
guard: branch
forms:
  - syntax: applypriority.async.bulk{.src}.bulk_group.L2::evict_normal [a], size
    slots:
      src: [global]
    operands:
      a: {address: $src, note: "The first byte, in global memory and aligned to 128 bytes."}
      size: {in: u32, note: "The number of bytes, a multiple of 16."}
    needs: {isa: 9.4, targets: [sm_107f]}
