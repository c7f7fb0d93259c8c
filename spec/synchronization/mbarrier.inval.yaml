instruction: mbarrier.inval
summary: End the life of an mbarrier, so that its memory can be used again.
manual: parallel-synchronization-and-communication-instructions-mbarrier-inval
effect: memory
forms:
  - syntax: mbarrier.inval{.ss}.b64 [addr]
    slots:
      ss: [shared, shared::cta]
    operands:
      addr: {address: $ss, written: true, note: "The mbarrier: 8 aligned bytes of shared memory."}
    rules:
      - {when: {ss: shared::cta}, needs: {isa: 7.8}}
    needs: {isa: 7.0, sm: 80}
