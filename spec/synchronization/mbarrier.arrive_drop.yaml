instruction: mbarrier.arrive_drop
summary: Arrive at an mbarrier, and lower the arrivals that it expects in all later phases.
manual: parallel-synchronization-and-communication-instructions-mbarrier-arrive-drop
effect: memory
slots:
  sem: [release, relaxed]
  scope: [cta, cluster]
  ss: [shared, shared::cta]
  multicast: [multicast::cluster::32b]
operands:
  state:
    out: b64
    sink: true
    note: >-
      A token for the phase of this arrival, to pass to mbarrier.test_wait or mbarrier.try_wait. It must be a sink if
      a generic address leads to another block.
  addr: {address: $ss, written: true, note: "The mbarrier: 8 aligned bytes of shared memory."}
  count: {in: u32, note: How many arrivals to make and to drop; 1 if left out.}
  tx_count: {in: u32, note: How many more transactions to wait for; copies count in bytes.}
  cta_mask: {in: b32, note: "The blocks whose mbarrier at this offset is meant, one bit for each cluster rank."}
forms:
  - syntax: mbarrier.arrive_drop{.sem.scope}{.ss}.b64 state, [addr]{, count}
    rules:
      - {when: {count: present}, needs: {isa: 7.8, sm: 90}}
  - syntax: mbarrier.arrive_drop{.sem.scope}.ss.b64 _, [addr]{, count}
    summary: Arrive and drop out at an mbarrier of any block in the cluster.
    slots:
      ss: [shared::cluster]
    needs: {isa: 8.0, sm: 90}
  - syntax: mbarrier.arrive_drop{.sem.scope}{.ss}.multicast.b64 _, [addr]{, count}, cta_mask
    summary: Arrive and drop out at the mbarriers of several blocks in the cluster.
    slots:
      ss: [shared::cluster]
    needs: {isa: 9.4, targets: [sm_107f]}
  - syntax: mbarrier.arrive_drop.expect_tx{.sem.scope}{.ss}.b64 state, [addr], tx_count
    summary: Add to the transactions that the phase waits for, then arrive and drop out.
    needs: {isa: 8.0, sm: 90}
  - syntax: mbarrier.arrive_drop.expect_tx{.sem.scope}{.ss}{.multicast}.b64 _, [addr], tx_count{, cta_mask}
    summary: Add to the transactions that the phase waits for, then arrive and drop out, in any blocks of the cluster.
    slots:
      ss: [shared::cluster]
    rules:
      - {together: [multicast, cta_mask]}
      - {when: {ss: absent}, require: {multicast: present}}
      - {when: {multicast: present}, needs: {isa: 9.4, targets: [sm_107f]}}
    needs: {isa: 8.0, sm: 90}
  - syntax: mbarrier.arrive_drop.noComplete{.sem.scope}{.ss}.b64 state, [addr], count
    summary: Arrive and drop out, with the promise that this does not complete the phase.
    slots:
      sem: [release]
      scope: [cta]
    operands:
      count: {in: u32, note: How many arrivals to make and to drop.}
rules:
  - {when: {ss: shared::cta}, needs: {isa: 7.8}}
  - {when: {sem: release}, needs: {isa: 8.0}}
  - {when: {sem: relaxed}, needs: {isa: 8.6, sm: 90}}
  - {when: {scope: cluster}, needs: {isa: 8.0, sm: 90}}
needs: {isa: 7.0, sm: 80}
