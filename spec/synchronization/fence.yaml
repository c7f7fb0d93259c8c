instruction: fence
summary: Order memory accesses, as other threads or other proxies see them.
manual: parallel-synchronization-and-communication-instructions-membar
effect: memory
slots:
  sem: [acquire, release]
  scope: [cta, cluster, gpu, sys]
forms:
  - syntax: fence{.sem}.scope
    simulated: true
    summary: Order this thread's accesses for the threads in the scope; .acq_rel is the default.
    slots:
      sem: [sc, acq_rel, acquire, release]
    rules:
      - {when: {scope: cluster}, needs: {isa: 7.8, sm: 90}}
      - {when: {sem: [acquire, release]}, needs: {isa: 8.6, sm: 90}}
    needs: {isa: 6.0, sm: 70}

  - syntax: fence.sem.sync_restrict.scope
    summary: A lighter fence that orders only accesses to shared memory.
    slots:
      sync_restrict: [sync_restrict::shared::cta, sync_restrict::shared::cluster]
      scope: [cluster]
    needs: {isa: 8.6, sm: 90}

  - syntax: fence.mbarrier_init.sem.scope
    summary: Release only this thread's earlier mbarrier.init operations to the cluster.
    slots:
      sem: [release]
      scope: [cluster]
    needs: {isa: 8.0, sm: 90}

  - syntax: fence.proxy.alias{.sem.scope}
    summary: Order accesses that reach one location through different virtual addresses.
    slots:
      scope: [sys]
    rules:
      - {when: {sem: present}, needs: {isa: 9.4, sm: 90}}
    needs: {isa: 7.5, sm: 70}

  - syntax: fence.proxy.async{.ss}
    summary: Order accesses between the generic and the async proxy, both ways, in one state space or in all.
    slots:
      ss: [global, shared::cta, shared::cluster]
    needs: {isa: 8.0, sm: 90}

  - syntax: fence.proxy.async::generic.sem.sync_restrict.scope
    summary: Order generic accesses to shared memory, or with ::read just the reads, before those of the async proxy.
    slots:
      sync_restrict: [sync_restrict::shared::cta, sync_restrict::shared::cluster, sync_restrict::shared::cluster::read]
      scope: [cluster]
    rules:
      - {when: {sync_restrict: sync_restrict::shared::cluster::read}, require: {sem: release}}
      - {when: {sync_restrict: sync_restrict::shared::cluster::read}, needs: {isa: 9.4}}
    needs: {isa: 8.6, sm: 90}

  - syntax: fence.proxy.tensormap::generic.sem.scope
    summary: Release earlier writes to tensor maps, for the instructions that will use those maps.
    slots:
      sem: [release]
    needs: {isa: 8.3, sm: 90}

  - syntax: fence.proxy.tensormap::generic.sem.scope [addr], size
    summary: Acquire a tensor map that was changed, before using it.
    slots:
      sem: [acquire]
    operands:
      addr: {address: generic, note: "The tensor map, which must lie in global memory."}
      size: {imm: 128, note: Its size in bytes.}
    needs: {isa: 8.3, sm: 90}

  - syntax: fence.proxy.proxies.alias.sem.scope
    summary: Order accesses to, from or within the fabric proxy; the word names the later access's proxy first.
    slots:
      proxies: [generic::fabric, fabric::generic, fabric::fabric]
      scope: [sys]
    needs: {isa: 9.3, sm: 100}
rules:
  - {when: {sync_restrict: sync_restrict::shared::cta}, require: {sem: release}}
  - {when: {sync_restrict: sync_restrict::shared::cluster}, require: {sem: acquire}}
