instruction: tcgen05.relinquish_alloc_permit
summary: Promises that this block will allocate no more tensor memory.
manual: tcgen05-instructions-tcgen05-alloc-dealloc-relinquish-alloc-permit
effect: memory
needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
forms:
  - syntax: tcgen05.relinquish_alloc_permit.cta_group.sync.aligned
    slots:
      cta_group: [cta_group::1, cta_group::2]
