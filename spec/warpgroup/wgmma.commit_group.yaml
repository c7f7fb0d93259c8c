instruction: wgmma.commit_group
summary: Closes the wgmma.mma_async operations started since the last commit into one group.
manual: asynchronous-warpgroup-level-matrix-instructions-wgmma-commit-group
effect: memory
ties: true
forms:
  - syntax: wgmma.commit_group.sync.aligned
    needs: {isa: 8.0, targets: [sm_90a]}
