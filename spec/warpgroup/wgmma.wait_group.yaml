instruction: wgmma.wait_group
summary: Waits until at most the newest n groups of wgmma.mma_async operations are unfinished.
manual: asynchronous-warpgroup-level-matrix-instructions-wgmma-wait-group
effect: memory
ties: true
forms:
  - syntax: wgmma.wait_group.sync.aligned n
    operands:
      n: {imm: 0..2147483647, note: How many groups may still be running.}
    needs: {isa: 8.0, targets: [sm_90a]}
