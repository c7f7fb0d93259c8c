instruction: fabric.submit
summary: Submits this thread's earlier fabric operations, which it must do before their mbarrier's phase ends.
manual: fabric-instructions-submit
effect: memory
forms:
  - syntax: fabric.submit{.submitop}
    slots:
      submitop: [op_restrict::fetching]
    needs: {isa: 9.3, sm: 100}
