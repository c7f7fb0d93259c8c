instruction: clusterlaunchcontrol.try_cancel
summary: Ask to cancel a cluster of this grid that has not started, so as to take over its work.
manual: parallel-synchronization-and-communication-instructions-clusterlaunchcontrol-try-cancel
effect: memory
forms:
  - syntax: clusterlaunchcontrol.try_cancel.async{.ss}.mbarrier::complete_tx::bytes{.multicast}.b128 [addr], [mbar]
    slots:
      ss: [shared::cta]
      multicast: [multicast::cluster::all]
    operands:
      addr:
        address: $ss
        written: true
        note: "Where the response goes: 16 aligned bytes of shared memory, with multicast in each block of the cluster."
      mbar: {address: $ss, written: true, note: The mbarrier that counts the response's bytes as done.}
    rules:
      - {when: {multicast: present}, needs: {targets: [sm_100f, sm_110f, sm_120f]}}
    needs: {isa: 8.6, sm: 100}
