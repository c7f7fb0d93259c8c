# Each register has its present type, and `needs` says where it can be read at that type: before ISA 2.0,
# %tid, %ntid, %ctaid and %nctaid had 16-bit components, and before 3.0 %gridid had 32 bits. `legacy` has those types.
read: mov
registers:
  - names: ["%tid"]
    llvm: [tid]
    summary: Index of the thread within its block.
    manual: special-registers-tid
    type: u32
    legacy: {u16: {isa: 1.0}}
    components: [x, y, z]
    effect: pure
    simulated: true
    needs: {isa: 2.0}

  - names: ["%ntid"]
    llvm: [ntid]
    summary: Size of the block, in threads.
    manual: special-registers-ntid
    type: u32
    legacy: {u16: {isa: 1.0}}
    components: [x, y, z]
    effect: pure
    simulated: true
    needs: {isa: 2.0}

  - names: ["%laneid"]
    llvm: [laneid]
    summary: Index of the thread within its warp.
    manual: special-registers-laneid
    type: u32
    effect: pure
    simulated: true
    needs: {isa: 1.3}

  - names: ["%warpid"]
    llvm: [warpid]
    summary: Number of the warp that now holds the thread, which can change when the thread is preempted.
    manual: special-registers-warpid
    type: u32
    effect: clock
    simulated: true
    needs: {isa: 1.3}

  - names: ["%nwarpid"]
    llvm: [nwarpid]
    summary: Upper bound of %warpid, exclusive.
    manual: special-registers-nwarpid
    type: u32
    effect: pure
    needs: {isa: 2.0, sm: 20}

  - names: ["%ctaid"]
    llvm: [ctaid]
    summary: Index of the block within the grid.
    manual: special-registers-ctaid
    type: u32
    legacy: {u16: {isa: 1.0}}
    components: [x, y, z]
    effect: pure
    simulated: true
    needs: {isa: 2.0}

  - names: ["%nctaid"]
    llvm: [nctaid]
    summary: Size of the grid, in blocks.
    manual: special-registers-nctaid
    type: u32
    legacy: {u16: {isa: 1.0}}
    components: [x, y, z]
    effect: pure
    simulated: true
    needs: {isa: 2.0}

  - names: ["%smid"]
    llvm: [smid]
    summary: Number of the SM that now runs the thread, which can change when the thread is preempted.
    manual: special-registers-smid
    type: u32
    effect: clock
    needs: {isa: 1.3}

  - names: ["%nsmid"]
    llvm: [nsmid]
    summary: Upper bound of %smid, exclusive; it can exceed the number of SMs.
    manual: special-registers-nsmid
    type: u32
    effect: pure
    needs: {isa: 2.0, sm: 20}

  - names: ["%gridid"]
    llvm: [gridid]
    summary: Serial number of the launch within its context.
    manual: special-registers-gridid
    type: u64
    legacy: {u16: {isa: 1.0}, u32: {isa: 1.3}}
    effect: pure
    needs: {isa: 3.0}

  - names: ["%is_explicit_cluster"]
    llvm: [llvm.nvvm.is_explicit_cluster]
    summary: Whether the launch asked for clusters.
    manual: special-registers-is-explicit-cluster
    type: pred
    effect: pure
    needs: {isa: 7.8, sm: 90}

  - names: ["%clusterid"]
    llvm: [clusterid]
    summary: Index of the cluster within the grid.
    manual: special-registers-clusterid
    type: u32
    components: [x, y, z]
    effect: pure
    simulated: true
    needs: {isa: 7.8, sm: 90}

  - names: ["%nclusterid"]
    llvm: [nclusterid]
    summary: Size of the grid, in clusters.
    manual: special-registers-nclusterid
    type: u32
    components: [x, y, z]
    effect: pure
    simulated: true
    needs: {isa: 7.8, sm: 90}

  - names: ["%cluster_ctaid"]
    llvm: [cluster.ctaid]
    summary: Index of the block within its cluster.
    manual: special-registers-cluster-ctaid
    type: u32
    components: [x, y, z]
    effect: pure
    simulated: true
    needs: {isa: 7.8, sm: 90}

  - names: ["%cluster_nctaid"]
    llvm: [cluster.nctaid]
    summary: Size of the cluster, in blocks.
    manual: special-registers-cluster-nctaid
    type: u32
    components: [x, y, z]
    effect: pure
    simulated: true
    needs: {isa: 7.8, sm: 90}

  - names: ["%cluster_ctarank"]
    llvm: [cluster.ctarank]
    summary: Index of the block within its cluster, as one number.
    manual: special-registers-cluster-ctarank
    type: u32
    effect: pure
    simulated: true
    needs: {isa: 7.8, sm: 90}

  - names: ["%cluster_nctarank"]
    llvm: [cluster.nctarank]
    summary: Number of blocks in the cluster.
    manual: special-registers-cluster-nctarank
    type: u32
    effect: pure
    simulated: true
    needs: {isa: 7.8, sm: 90}

  - names: ["%lanemask_eq"]
    llvm: [lanemask.eq]
    summary: Mask of this thread's lane alone.
    manual: special-registers-lanemask-eq
    type: u32
    effect: pure
    simulated: true
    needs: {isa: 2.0, sm: 20}

  - names: ["%lanemask_le"]
    llvm: [lanemask.le]
    summary: Mask of this thread's lane and those below it.
    manual: special-registers-lanemask-le
    type: u32
    effect: pure
    simulated: true
    needs: {isa: 2.0, sm: 20}

  - names: ["%lanemask_lt"]
    llvm: [lanemask.lt]
    summary: Mask of the lanes below this thread's.
    manual: special-registers-lanemask-lt
    type: u32
    effect: pure
    simulated: true
    needs: {isa: 2.0, sm: 20}

  - names: ["%lanemask_ge"]
    llvm: [lanemask.ge]
    summary: Mask of this thread's lane and those above it.
    manual: special-registers-lanemask-ge
    type: u32
    effect: pure
    simulated: true
    needs: {isa: 2.0, sm: 20}

  - names: ["%lanemask_gt"]
    llvm: [lanemask.gt]
    summary: Mask of the lanes above this thread's.
    manual: special-registers-lanemask-gt
    type: u32
    effect: pure
    simulated: true
    needs: {isa: 2.0, sm: 20}

  - names: ["%clock"]
    llvm: [clock]
    summary: Lower word of the cycle counter.
    manual: special-registers-clock
    type: u32
    effect: clock

  - names: ["%clock_hi"]
    summary: Upper word of the cycle counter.
    manual: special-registers-clock
    type: u32
    effect: clock
    needs: {isa: 5.0, sm: 20}

  - names: ["%clock64"]
    llvm: [clock64]
    summary: The cycle counter.
    manual: special-registers-clock64
    type: u64
    effect: clock
    needs: {isa: 2.0, sm: 20}

  - names: ["%pm(0..3)"]
    llvm: [pm(0..3)]
    summary: Lower word of a performance counter, whose meaning is undefined.
    manual: special-registers-pm0-pm7
    type: u32
    effect: clock
    needs: {isa: 1.3}

  - names: ["%pm(4..7)"]
    summary: Lower word of a performance counter, whose meaning is undefined.
    manual: special-registers-pm0-pm7
    type: u32
    effect: clock
    needs: {isa: 3.0, sm: 20}

  - names: ["%pm(0..7)_64"]
    summary: A performance counter, whose meaning is undefined.
    manual: special-registers-pm0-64-pm7-64
    type: u64
    effect: clock
    needs: {isa: 4.0, sm: 50}

  - names: ["%envreg(0..31)"]
    llvm: [envreg(0..31)]
    summary: A value that the driver sets before the launch.
    manual: special-registers-envreg-32
    type: b32
    effect: pure
    needs: {isa: 2.1}

  - names: ["%globaltimer"]
    llvm: [globaltimer]
    summary: Time in nanoseconds, on a timer whose behaviour depends on the target.
    manual: special-registers-globaltimer
    type: u64
    effect: clock
    needs: {isa: 3.1, sm: 30}

  - names: ["%globaltimer_lo"]
    llvm: [globaltimer.lo]
    summary: Lower word of %globaltimer.
    manual: special-registers-globaltimer
    type: u32
    effect: clock
    needs: {isa: 3.1, sm: 30}

  - names: ["%globaltimer_hi"]
    summary: Upper word of %globaltimer.
    manual: special-registers-globaltimer
    type: u32
    effect: clock
    needs: {isa: 3.1, sm: 30}

  - names: ["%reserved_smem_offset_begin"]
    llvm: [reserved_smem_offset_begin]
    summary: Offset of the start of the shared memory that system software keeps for itself.
    manual: special-registers-reserved-smem
    type: b32
    effect: pure
    needs: {isa: 7.6, sm: 80}

  - names: ["%reserved_smem_offset_end"]
    llvm: [reserved_smem_offset_end]
    summary: Offset of the end of the shared memory that system software keeps for itself.
    manual: special-registers-reserved-smem
    type: b32
    effect: pure
    needs: {isa: 7.6, sm: 80}

  - names: ["%reserved_smem_offset_cap"]
    llvm: [reserved_smem_offset_cap]
    summary: Size of the shared memory that system software keeps for itself.
    manual: special-registers-reserved-smem
    type: b32
    effect: pure
    needs: {isa: 7.6, sm: 80}

  - names: ["%reserved_smem_offset_(0..1)"]
    llvm: [reserved_smem_offset_(0..1)]
    summary: An offset within the shared memory that system software keeps for itself.
    manual: special-registers-reserved-smem
    type: b32
    effect: pure
    needs: {isa: 7.6, sm: 80}

  - names: ["%total_smem_size"]
    llvm: [total_smem_size]
    summary: Bytes of the block's static and dynamic shared memory, in whole allocation units.
    manual: special-registers-total-smem-size
    type: u32
    effect: pure
    needs: {isa: 4.1, sm: 20}

  - names: ["%aggr_smem_size"]
    llvm: [aggr_smem_size]
    summary: Bytes of the block's shared memory, with the part that system software keeps.
    manual: special-registers-aggr-smem-size
    type: u32
    effect: pure
    needs: {isa: 8.1, sm: 90}

  - names: ["%dynamic_smem_size"]
    llvm: [dynamic_smem_size]
    summary: Bytes of the block's dynamic shared memory.
    manual: special-registers-dynamic-smem-size
    type: u32
    effect: pure
    simulated: true
    needs: {isa: 4.1, sm: 20}

  - names: ["%current_graph_exec"]
    summary: Handle of the device graph that runs the kernel, or 0 outside one.
    manual: special-registers-current-graph-exec
    type: u64
    effect: pure
    needs: {isa: 8.0, sm: 50}

  - names: ["%perctamemoryoffset"]
    summary: Address of the block's own slice of global memory; only for a kernel with .minperctamemory.
    manual: special-registers-perctamemoryoffset
    directive: .minperctamemory 16
    type: u64
    effect: pure
    needs: {isa: 9.4, sm: 80}

  - names: ["%perctamemorysize"]
    summary: Bytes in the block's own slice of global memory; only for a kernel with .minperctamemory.
    manual: special-registers-perctamemorysize
    directive: .minperctamemory 16
    type: u32
    effect: pure
    needs: {isa: 9.4, sm: 80}

  - names: ["WARP_SZ"]
    llvm: [warpsize]
    summary: Number of threads in a warp, a constant that is 32 on every target.
    manual: integer-constants
    type: u32
    effect: pure
    simulated: true
