instruction: mbarrier.expect_tx
summary: Add to the transactions that an mbarrier's current phase waits for.
manual: parallel-synchronization-and-communication-instructions-mbarrier-expect-tx
effect: memory
forms:
  - syntax: mbarrier.expect_tx{.sem.scope}{.ss}{.multicast}.b64 [addr], tx_count{, cta_mask}
    slots:
      sem: [relaxed]
      scope: [cta, cluster]
      ss: [shared, shared::cta, shared::cluster]
      multicast: [multicast::cluster::32b]
    operands:
      addr: {address: $ss, written: true, note: "The mbarrier: 8 aligned bytes of shared memory."}
      tx_count: {in: u32, note: How many more transactions to wait for; copies count in bytes.}
      cta_mask: {in: b32, note: "The blocks whose mbarrier at this offset is meant, one bit for each cluster rank."}
    rules:
      - {together: [multicast, cta_mask]}
      - {when: {multicast: present}, require: {ss: [absent, shared::cluster]}}
      - {when: {multicast: present}, needs: {isa: 9.4, targets: [sm_107f]}}
    needs: {isa: 8.0, sm: 90}
