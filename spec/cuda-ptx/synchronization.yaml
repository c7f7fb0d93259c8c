cuda_ptx:
  slots:
    step: [arrive, wait]
  calls:
    - {call: "void barrier_cluster{step}()", ptx: barrier.cluster}
    - {call: "void barrier_cluster{step}(sem)", ptx: barrier.cluster.$sem}
    - {call: "pred elect_sync(u32 mask)", ptx: elect.sync}

    - {call: "void fence(sem, scope)", ptx: fence.$sem.$scope}
    - {call: "void fence_mbarrier_init(sem_release, scope_cluster)", ptx: fence.mbarrier_init.release.cluster}
    - {call: "void fence_proxy{proxy}()", ptx: fence.proxy, slots: {proxy: [alias, async]}}
    - {call: "void fence_proxy_async(space)", ptx: fence.proxy.async.$space}
    - call: void fence{proxy?}_sync_restrict(sem_acquire, space_cluster, scope_cluster)
      ptx: fence.acquire.sync_restrict::shared::cluster.cluster
      slots: {proxy: [proxy.async::generic]}
    - call: void fence{proxy?}_sync_restrict(sem_release, space_shared, scope_cluster)
      ptx: fence.release.sync_restrict::shared::cta.cluster
      slots: {proxy: [proxy.async::generic]}
    - call: void fence_proxy_tensormap_generic(sem_release, scope)
      ptx: fence.proxy.tensormap::generic.release.$scope
    - call: void fence_proxy_tensormap_generic(sem_acquire, scope, const void* addr, n32 size)
      ptx: fence.proxy.tensormap::generic.acquire.$scope
    - call: void tensormap_cp_fenceproxy(sem_release, scope, void* dst, const void* src, n32 size)
      ptx: tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.$scope

    - {call: "void mbarrier_init(u64* addr, u32 count)", ptx: mbarrier.init.shared.b64}
    - {call: "void mbarrier_inval(u64* addr)", ptx: mbarrier.inval.shared.b64}
    - {call: "u64 mbarrier_arrive(u64* addr)", ptx: mbarrier.arrive.shared.b64}
    - {call: "u64 mbarrier_arrive(u64* addr, u32 count)", ptx: mbarrier.arrive.shared::cta.b64}
    - {call: "u64 mbarrier_arrive_no_complete(u64* addr, u32 count)", ptx: mbarrier.arrive.noComplete.shared.b64}
    - call: u64 mbarrier_arrive(sem, scope, space_shared, u64* addr)
      ptx: mbarrier.arrive.$sem.$scope.shared::cta.b64
    - call: u64 mbarrier_arrive{expect_tx?}(sem, scope, space_shared, u64* addr, u32 count)
      ptx: mbarrier.arrive.$sem.$scope.shared::cta.b64
    - call: void mbarrier_arrive(sem, scope, space_cluster, u64* addr)
      ptx: mbarrier.arrive.$sem.$scope.shared::cluster.b64
    - call: void mbarrier_arrive{expect_tx?}(sem, scope, space_cluster, u64* addr, u32 count)
      ptx: mbarrier.arrive.$sem.$scope.shared::cluster.b64
    - call: void mbarrier_expect_tx(sem_relaxed, scope, space, u64* addr, u32 count)
      ptx: mbarrier.expect_tx.relaxed.$scope.$space.b64

    - call: pred mbarrier_test_wait(u64* addr, u64 state)
      ptx: mbarrier.test_wait.shared.b64
    - call: pred mbarrier_test_wait(sem, scope, u64* addr, u64 state)
      ptx: mbarrier.test_wait.$sem.$scope.shared::cta.b64
    - call: pred mbarrier_test_wait_parity(u64* addr, u32 parity)
      ptx: mbarrier.test_wait.parity.shared.b64
    - call: pred mbarrier_test_wait_parity(sem, scope, u64* addr, u32 parity)
      ptx: mbarrier.test_wait.parity.$sem.$scope.shared::cta.b64
    - call: pred mbarrier_try_wait(u64* addr, u64 state)
      ptx: mbarrier.try_wait.shared::cta.b64
    - call: pred mbarrier_try_wait(u64* addr, u64 state, u32 time_hint)
      ptx: mbarrier.try_wait.shared::cta.b64
    - call: pred mbarrier_try_wait(sem, scope, u64* addr, u64 state)
      ptx: mbarrier.try_wait.$sem.$scope.shared::cta.b64
    - call: pred mbarrier_try_wait(sem, scope, u64* addr, u64 state, u32 time_hint)
      ptx: mbarrier.try_wait.$sem.$scope.shared::cta.b64
    - call: pred mbarrier_try_wait_parity(u64* addr, u32 parity)
      ptx: mbarrier.try_wait.parity.shared::cta.b64
    - call: pred mbarrier_try_wait_parity(u64* addr, u32 parity, u32 time_hint)
      ptx: mbarrier.try_wait.parity.shared::cta.b64
    - call: pred mbarrier_try_wait_parity(sem, scope, u64* addr, u32 parity)
      ptx: mbarrier.try_wait.parity.$sem.$scope.shared::cta.b64
    - call: pred mbarrier_try_wait_parity(sem, scope, u64* addr, u32 parity, u32 time_hint)
      ptx: mbarrier.try_wait.parity.$sem.$scope.shared::cta.b64
    # cuda::ptx leaves out .shared, although it passes a shared address.
    - call: void cp_async_mbarrier_arrive{noinc?}(u64* addr)
      ptx: cp.async.mbarrier.arrive.shared.b64

    - call: void red_async(op, T* addr, T value, u64* mbar)
      ptx: red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.$op.$T
      slots: {op: [and, or, xor], T: [b32]}
    - call: void red_async(op, T* addr, T value, u64* mbar)
      ptx: red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.$op.$T
      slots: {op: [add, inc, dec, min, max], T: [u32, s32, u64]}
    - call: void red_async(op_add, s64* addr, s64 value, s64* mbar)
      ptx: red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.u64

    - call: void clusterlaunchcontrol_try_cancel{multicast?}(void* addr, u64* mbar)
      ptx: clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128
      slots: {multicast: {multicast: multicast::cluster::all}}
    - call: pred clusterlaunchcontrol_query_cancel_is_canceled(Response response)
      ptx: clusterlaunchcontrol.query_cancel.is_canceled.pred.b128
    - call: B clusterlaunchcontrol_query_cancel{dimension}(Response response)
      ptx: clusterlaunchcontrol.query_cancel.b32.b128
      slots: {dimension: [get_first_ctaid::x, get_first_ctaid::y, get_first_ctaid::z]}
    - call: void clusterlaunchcontrol_query_cancel_get_first_ctaid(B block[4], Response response)
      ptx: clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128
