instruction: cp.async.mbarrier.arrive
summary: Arrive at an mbarrier once this thread's earlier cp.async copies are done.
manual: parallel-synchronization-and-communication-instructions-cp-async-mbarrier-arrive
effect: memory
forms:
  - syntax: cp.async.mbarrier.arrive{.noinc}{.ss}.b64 [addr]
    slots:
      ss: [shared, shared::cta]
    operands:
      addr:
        address: $ss
        written: true
        note: The mbarrier. Its pending count first grows by 1 to make up for the arrival, except with .noinc.
    rules:
      - {when: {ss: shared::cta}, needs: {isa: 7.8}}
    needs: {isa: 7.0, sm: 80}
