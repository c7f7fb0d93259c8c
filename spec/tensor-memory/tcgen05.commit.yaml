instruction: tcgen05.commit
summary: Arrives on an mbarrier once this thread's earlier tcgen05.mma, .cp and .shift operations are complete.
manual: tcgen-async-sync-operations-commit
effect: memory
needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
forms:
  - syntax: tcgen05.commit.cta_group.completion{.sync_restrict}{.ss}{.multicast}.b64 [mbar]{, cta_mask}
    slots:
      cta_group: [cta_group::1, cta_group::2]
      completion: [mbarrier::arrive::one]
      sync_restrict: [sync_restrict::shared::read::mma::a]
      ss: [shared::cluster]
      multicast: [multicast::cluster, multicast::cluster::16b, multicast::cluster::32b]
    operands:
      mbar:
        address: $ss
        written: true
        note: The mbarrier. With .sync_restrict it is signalled once each tcgen05.mma has read A from shared memory.
      cta_mask:
        in: {by: multicast, multicast::cluster::32b: b32, else: b16}
        note: One bit for each block of the cluster, by rank, whose mbarrier at the same offset is signalled.
    rules:
      - {together: [multicast, cta_mask]}
      - {when: {multicast: multicast::cluster::16b}, needs: {isa: 9.4}}
      - {when: {multicast: multicast::cluster::32b}, needs: {isa: 9.4, targets: [sm_107f]}}
      - {when: {sync_restrict: present}, needs: {isa: 9.4, targets: [sm_107f]}}
