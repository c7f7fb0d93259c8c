instruction: wgmma.fence
summary: Orders earlier accesses to registers before their use by wgmma.mma_async.
manual: asynchronous-warpgroup-level-matrix-instructions-wgmma-fence
effect: memory
ties: true
forms:
  - syntax: wgmma.fence.sync.aligned
    needs: {isa: 8.0, targets: [sm_90a]}
