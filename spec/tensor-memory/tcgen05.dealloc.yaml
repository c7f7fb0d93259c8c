instruction: tcgen05.dealloc
summary: Frees columns of tensor memory; a kernel must free all that it allocated before it exits.
manual: tcgen05-instructions-tcgen05-alloc-dealloc-relinquish-alloc-permit
effect: memory
needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
forms:
  - syntax: tcgen05.dealloc{.exclusive}.cta_group.sync.aligned.b32 taddr, ncols
    slots:
      cta_group: [cta_group::1, cta_group::2]
    operands:
      taddr: {in: u32, holds: tensor_memory, note: "The address that tcgen05.alloc gave. Both calls have .exclusive, or neither."}
      ncols: {in: u32, note: "How many columns to free, with the limits of tcgen05.alloc."}
    rules:
      - {when: {exclusive: present}, needs: {isa: 9.4}}
