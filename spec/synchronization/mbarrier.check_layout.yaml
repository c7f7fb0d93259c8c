instruction: mbarrier.check_layout
summary: Whether an mbarrier was set up with the given layout.
manual: parallel-synchronization-and-communication-instructions-mbarrier-check-layout
effect: memory
forms:
  - syntax: mbarrier.check_layout.layout{.ss}.b64 p, [addr]
    slots:
      layout: [layout::v0, layout::v1]
      ss: [shared::cta]
    operands:
      p: {out: pred, note: Whether the layout is that one.}
      addr: {address: $ss, note: "The mbarrier: 8 aligned bytes of shared memory."}
    needs: {isa: 9.3, sm: 90}
