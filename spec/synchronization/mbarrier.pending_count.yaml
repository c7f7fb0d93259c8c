instruction: mbarrier.pending_count
summary: How many arrivals an mbarrier still lacked just before the one that gave this state.
manual: parallel-synchronization-and-communication-instructions-mbarrier-pending-count
effect: pure
forms:
  - syntax: mbarrier.pending_count{.layout}.b64 count, state
    slots:
      layout: [layout::v0]
    operands:
      count: {out: u32, note: The number of pending arrivals.}
      state: {in: b64, note: The token from an arrival with .noComplete.}
    rules:
      - {when: {layout: present}, needs: {isa: 9.3, sm: 90}}
    needs: {isa: 7.0, sm: 80}
