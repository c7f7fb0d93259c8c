instruction: mbarrier.complete_tx
summary: Mark transactions of an mbarrier's current phase as done, as an asynchronous copy would.
manual: parallel-synchronization-and-communication-instructions-mbarrier-complete-tx
effect: memory
forms:
  - syntax: mbarrier.complete_tx{.sem.scope}{.ss}{.multicast}.b64 [addr], tx_count{, cta_mask}
    slots:
      sem: [relaxed]
      scope: [cta, cluster]
      ss: [shared, shared::cta, shared::cluster]
      multicast: [multicast::cluster::32b]
    operands:
      addr: {address: $ss, written: true, note: "The mbarrier: 8 aligned bytes of shared memory."}
      tx_count: {in: u32, note: How many transactions are done.}
      cta_mask: {in: b32, note: "The blocks whose mbarrier at this offset is meant, one bit for each cluster rank."}
    rules:
      - {together: [multicast, cta_mask]}
      - {when: {multicast: present}, require: {ss: [absent, shared::cluster]}}
      - {when: {multicast: present}, needs: {isa: 9.4, targets: [sm_107f]}}
    needs: {isa: 8.0, sm: 90}
