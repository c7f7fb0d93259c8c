instruction: tcgen05.alloc
summary: Allocates columns of tensor memory, and blocks the warp until that many are free.
manual: tcgen05-instructions-tcgen05-alloc-dealloc-relinquish-alloc-permit
effect: memory
needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
forms:
  - syntax: tcgen05.alloc{.exclusive}.cta_group.sync.aligned{.ss}.b32 [dst], ncols
    slots:
      cta_group: [cta_group::1, cta_group::2]
      ss: [shared::cta]
    operands:
      dst: {address: $ss, written: true, note: The word of shared memory that receives the allocation's address.}
      ncols:
        in: u32
        note: A power of two from 32 to 512; with .exclusive, a multiple of 32 up to 512, or to 576 on sm_107.
    rules:
      - {when: {exclusive: present}, needs: {isa: 9.4}}
