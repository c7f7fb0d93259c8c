cuda_ptx:
  slots:
    T: [b8, b16, b32, b64, b128]
    l1: [L1::evict_normal, L1::evict_unchanged, L1::evict_first, L1::evict_last, L1::no_allocate]
    l1_wide: [L1::evict_first, L1::evict_last, L1::no_allocate]
    prefetch: [L2::64B, L2::128B, L2::256B]
    bitwise: [and, or, xor]
    extreme: [min, max]
    Word: [b32, b64]
    Ordered: [u32, s32, u64, s64]
    Summed: [u32, s32, u64]
    lane: [idx, up, down, bfly]
  calls:
    - call: T ld{nc?}{l1?}{prefetch?}(space_global, const T* addr)
      ptx: ld.global.$T
    - call: T ld{nc?}{l1?}_L2_cache_hint{prefetch?}(space_global, const T* addr, u64 cache_policy)
      ptx: ld.global.L2::cache_hint.$T
    - call: B ld{nc?}{l1_wide?}(space_global, const B* addr)
      ptx: ld.global.v4.b64
    - call: B ld{nc?}{l1_wide?}_L2_cache_hint(space_global, const B* addr, u64 cache_policy)
      ptx: ld.global.L2::cache_hint.v4.b64

    - call: void st{l1?}(space_global, T* addr, T value)
      ptx: st.global.$T
    - call: void st{l1?}_L2_cache_hint(space_global, T* addr, T value, u64 cache_policy)
      ptx: st.global.L2::cache_hint.$T
    - call: void st{l1_wide?}(space_global, B* addr, B value)
      ptx: st.global.v4.b64
    - call: void st{l1_wide?}_L2_cache_hint(space_global, B* addr, B value, u64 cache_policy)
      ptx: st.global.L2::cache_hint.v4.b64

    - call: void st_async(Word* addr, Word value, u64* mbar)
      ptx: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.$Word
    - call: void st_async(Word* addr, const Word values[N], u64* mbar)
      ptx: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.$N.$Word
      slots: {N: [v2, v4]}
    - call: void st_bulk(void* addr, u64 size, n32 value)
      ptx: st.bulk.weak.shared::cta

    # These instructions have no .add.s64, and .add.u64 gives the same bits.
    - call: Word multimem_ld_reduce(sem, op bitwise, const Word* addr)
      ptx: multimem.ld_reduce.$sem.global.$bitwise.$Word
    - call: Ordered multimem_ld_reduce(sem, op extreme, const Ordered* addr)
      ptx: multimem.ld_reduce.$sem.global.$extreme.$Ordered
    - call: Summed multimem_ld_reduce(sem, op_add, const Summed* addr)
      ptx: multimem.ld_reduce.$sem.global.add.$Summed
    - call: s64 multimem_ld_reduce(sem, op_add, const s64* addr)
      ptx: multimem.ld_reduce.$sem.global.add.u64
    - call: Word multimem_ld_reduce(sem, scope, op bitwise, const Word* addr)
      ptx: multimem.ld_reduce.$sem.$scope.global.$bitwise.$Word
    - call: Ordered multimem_ld_reduce(sem, scope, op extreme, const Ordered* addr)
      ptx: multimem.ld_reduce.$sem.$scope.global.$extreme.$Ordered
    - call: Summed multimem_ld_reduce(sem, scope, op_add, const Summed* addr)
      ptx: multimem.ld_reduce.$sem.$scope.global.add.$Summed
    - call: s64 multimem_ld_reduce(sem, scope, op_add, const s64* addr)
      ptx: multimem.ld_reduce.$sem.$scope.global.add.u64
    - call: void multimem_red(sem, scope, op bitwise, Word* addr, Word value)
      ptx: multimem.red.$sem.$scope.global.$bitwise.$Word
    - call: void multimem_red(sem, scope, op extreme, Ordered* addr, Ordered value)
      ptx: multimem.red.$sem.$scope.global.$extreme.$Ordered
    - call: void multimem_red(sem, scope, op_add, Summed* addr, Summed value)
      ptx: multimem.red.$sem.$scope.global.add.$Summed
    - call: void multimem_red(sem, scope, op_add, s64* addr, s64 value)
      ptx: multimem.red.$sem.$scope.global.add.u64
    - call: void multimem_st(sem, Word* addr, Word value)
      ptx: multimem.st.$sem.global.$Word
    - call: void multimem_st(sem, scope, Word* addr, Word value)
      ptx: multimem.st.$sem.$scope.global.$Word

    - call: u32 prmt{mode?}(B a, B b, u32 selector)
      ptx: prmt.b32
      slots: {mode: [f4e, b4e, rc8, ecl, ecr, rc16]}
    - call: B shfl_sync{lane}(B value, u32 lane, u32 clamp, u32 mask)
      ptx: shfl.sync.b32
    - call: B shfl_sync{lane}(B value, pred& in_range, u32 lane, u32 clamp, u32 mask)
      ptx: shfl.sync.b32
    - call: u32 getctarank(space_cluster, const void* addr)
      ptx: getctarank.shared::cluster.u32

    - call: void tensormap_replace{field}(space, void* map, B value)
      ptx: tensormap.replace.tile.$space.b1024
      slots:
        field: {global_address: global_address.b64, rank: rank.b32}
    - call: void tensormap_replace{field}(space, void* map, n32 dimension, B value)
      ptx: tensormap.replace.tile.$space.b1024
      slots:
        field:
          box_dim: box_dim.b32
          global_dim: global_dim.b32
          element_stride: element_stride.b32
          element_size: element_stride.b32
          global_stride: global_stride.b64
    - call: void tensormap_replace{field}(space, void* map, n32 value)
      ptx: tensormap.replace.tile.$space.b1024.b32
      slots:
        field: [elemtype, interleave_layout, swizzle_mode, swizzle_atomicity, fill_mode]
