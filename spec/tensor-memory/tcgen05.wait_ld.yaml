instruction: tcgen05.wait::ld
summary: Blocks until this thread's earlier loads from tensor memory are complete.
manual: tcgen05-instructions-tcgen05-wait
effect: memory
ties: true
needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
forms:
  - syntax: tcgen05.wait::ld.sync.aligned
