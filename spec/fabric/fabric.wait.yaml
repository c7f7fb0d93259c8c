instruction: fabric.wait
summary: Waits until the submitted fabric operations have read their shared memory, so that it can be written again.
manual: fabric-instructions-wait
effect: memory
forms:
  - syntax: fabric.wait.sync_restrict::reads
    needs: {isa: 9.3, sm: 100}
