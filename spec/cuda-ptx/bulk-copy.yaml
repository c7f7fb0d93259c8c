cuda_ptx:
  slots:
    N: [1d, 2d, 3d, 4d, 5d]
  calls:
    - {call: "void cp_async_bulk_commit_group()", ptx: cp.async.bulk.commit_group}
    - {call: "void cp_async_bulk_wait_group{read?}(n32 pending)", ptx: cp.async.bulk.wait_group}

    - call: void cp_async_bulk(space to, space from, void* dst, const void* src, u32 size, u64* mbar)
      ptx: cp.async.bulk.$to.$from.mbarrier::complete_tx::bytes
    - call: void cp_async_bulk(space_cluster, space_global, void* dst, const void* src, u32 size, u64* mbar, u16 ctas)
      ptx: cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster
    - call: void cp_async_bulk_ignore_oob(space_shared, space_global, void* dst, const void* src, u32 size,
        u32 ignore_left, u32 ignore_right, u64* mbar)
      ptx: cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.ignore_oob
    - call: void cp_async_bulk(space_global, space_shared, void* dst, const void* src, u32 size)
      ptx: cp.async.bulk.global.shared::cta.bulk_group
    - call: void cp_async_bulk_cp_mask(space_global, space_shared, void* dst, const void* src, u32 size, u16 byte_mask)
      ptx: cp.async.bulk.global.shared::cta.bulk_group.cp_mask

    - call: void cp_async_bulk_tensor(space, space_global, void* dst, const void* map, const s32 coords[N], u64* mbar)
      ptx: cp.async.bulk.tensor.$N.$space.global.tile.mbarrier::complete_tx::bytes
    - call: void cp_async_bulk_tensor(space, space_global, cta_group, void* dst, const void* map, const s32 coords[N],
        u64* mbar)
      ptx: cp.async.bulk.tensor.$N.$space.global.tile.mbarrier::complete_tx::bytes.$cta_group
    - call: void cp_async_bulk_tensor(space_cluster, space_global, void* dst, const void* map, const s32 coords[N],
        u64* mbar, u16 ctas)
      ptx: cp.async.bulk.tensor.$N.shared::cluster.global.tile.mbarrier::complete_tx::bytes.multicast::cluster
    - call: void cp_async_bulk_tensor(space_cluster, space_global, cta_group, void* dst, const void* map,
        const s32 coords[N], u64* mbar, u16 ctas)
      ptx: "cp.async.bulk.tensor.$N.shared::cluster.global.tile.mbarrier::complete_tx::bytes.multicast::cluster\
        .$cta_group"
    - call: void cp_async_bulk_tensor(space_global, space_shared, const void* map, const s32 coords[N], const void* src)
      ptx: cp.async.bulk.tensor.$N.global.shared::cta.tile.bulk_group

    - call: void cp_async_bulk_tensor_tile_gather4(space, space_global, void* dst, const void* map,
        const s32 coords[5], u64* mbar)
      ptx: cp.async.bulk.tensor.2d.$space.global.tile::gather4.mbarrier::complete_tx::bytes
    - call: void cp_async_bulk_tensor_tile_gather4(space, space_global, cta_group, void* dst, const void* map,
        const s32 coords[5], u64* mbar)
      ptx: cp.async.bulk.tensor.2d.$space.global.tile::gather4.mbarrier::complete_tx::bytes.$cta_group
    - call: void cp_async_bulk_tensor_tile_gather4(space_cluster, space_global, void* dst, const void* map,
        const s32 coords[5], u64* mbar, u16 ctas)
      ptx: cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster
    - call: void cp_async_bulk_tensor_tile_gather4(space_cluster, space_global, cta_group, void* dst, const void* map,
        const s32 coords[5], u64* mbar, u16 ctas)
      ptx: "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes\
        .multicast::cluster.$cta_group"
    - call: void cp_async_bulk_tensor_tile_scatter4(space_global, space_shared, const void* map, const s32 coords[5],
        const void* src)
      ptx: cp.async.bulk.tensor.2d.global.shared::cta.tile::scatter4.bulk_group

    - call: void cp_reduce_async_bulk(space_cluster, space_shared, op, T* dst, const T* src, u32 size, u64* mbar)
      ptx: cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.$op.$T
      slots: {op: [and, or, xor], T: [b32]}
    - call: void cp_reduce_async_bulk(space_cluster, space_shared, op, T* dst, const T* src, u32 size, u64* mbar)
      ptx: cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.$op.$T
      slots: {op: [add, inc, dec, min, max], T: [u32, s32, u64]}
    # The instruction has no .add.s64, and .add.u64 gives the same bits.
    - call: void cp_reduce_async_bulk(space_cluster, space_shared, op_add, s64* dst, const s64* src, u32 size,
        u64* mbar)
      ptx: cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u64
    - call: void cp_reduce_async_bulk(space_global, space_shared, op, T* dst, const T* src, u32 size)
      ptx: cp.reduce.async.bulk.global.shared::cta.bulk_group.$op.$T
      slots: {op: [and, or, xor], T: [b32, b64]}
    - call: void cp_reduce_async_bulk(space_global, space_shared, op, T* dst, const T* src, u32 size)
      ptx: cp.reduce.async.bulk.global.shared::cta.bulk_group.$op.$T
      slots: {op: [inc, dec, min, max], T: [u32, s32, u64, s64, f16, bf16]}
    - call: void cp_reduce_async_bulk(space_global, space_shared, op_add, T* dst, const T* src, u32 size)
      ptx: cp.reduce.async.bulk.global.shared::cta.bulk_group.add.$T
      slots: {T: [u32, s32, u64, f32, f64]}
    - call: void cp_reduce_async_bulk(space_global, space_shared, op_add, T* dst, const T* src, u32 size)
      ptx: cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.$T
      slots: {T: [f16, bf16]}
    - call: void cp_reduce_async_bulk(space_global, space_shared, op_add, s64* dst, const s64* src, u32 size)
      ptx: cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u64
    - call: void cp_reduce_async_bulk_tensor(space_global, space_shared, op, const void* map, const s32 coords[N],
        const void* src)
      ptx: cp.reduce.async.bulk.tensor.$N.global.shared::cta.$op.tile.bulk_group
