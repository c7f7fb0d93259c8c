instruction: mbarrier.init
summary: Set up an mbarrier that expects a number of arrivals in each phase.
manual: parallel-synchronization-and-communication-instructions-mbarrier-init
effect: memory
forms:
  - syntax: mbarrier.init{.layout}{.ss}.b64 [addr], count
    slots:
      layout: [layout::v0, layout::v1]
      ss: [shared, shared::cta]
    operands:
      addr: {address: $ss, written: true, note: "The mbarrier: 8 aligned bytes of shared memory."}
      count: {in: u32, note: "Arrivals per phase, from 1 to 2^20 - 1; with .layout::v1, to 511."}
    rules:
      - {when: {ss: shared::cta}, needs: {isa: 7.8}}
      - {when: {layout: present}, needs: {isa: 9.3, sm: 90}}
    needs: {isa: 7.0, sm: 80}
