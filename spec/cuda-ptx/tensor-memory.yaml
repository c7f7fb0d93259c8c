cuda_ptx:
  slots:
    N: [x1, x2, x4, x8, x16, x32, x64, x128]
    shape: [16x64b, 32x32b, 16x128b, 16x256b]
    pack: [pack::16b]
    unpack: [unpack::16b]
    scale:
      vec_1x: scale_vec::1X
      vec_2x: scale_vec::2X
      vec_4x: scale_vec::4X
      block16: block16
      block32: block32
    collector_a: [collector::a::fill, collector::a::use, collector::a::lastuse, collector::a::discard]
    collector_b: [collector::b(0..3)::fill, collector::b(0..3)::use, collector::b(0..3)::lastuse,
      collector::b(0..3)::discard]
  calls:
    - {call: "void tcgen05_alloc(cta_group, u32* dst, u32 columns)", ptx: tcgen05.alloc.$cta_group.shared::cta.b32}
    - {call: "void tcgen05_dealloc(cta_group, u32 taddr, u32 columns)", ptx: tcgen05.dealloc.$cta_group.b32}
    - {call: "void tcgen05_relinquish_alloc_permit(cta_group)", ptx: tcgen05.relinquish_alloc_permit.$cta_group}
    - {call: "void tcgen05_fence_before_thread_sync()", ptx: tcgen05.fence::before_thread_sync}
    - {call: "void tcgen05_fence_after_thread_sync()", ptx: tcgen05.fence::after_thread_sync}
    - {call: "void tcgen05_wait_ld()", ptx: tcgen05.wait::ld}
    - {call: "void tcgen05_wait_st()", ptx: tcgen05.wait::st}
    - {call: "void tcgen05_shift_down(cta_group, u32 taddr)", ptx: tcgen05.shift.$cta_group.down}
    - call: void tcgen05_commit(cta_group, u64* mbar)
      ptx: tcgen05.commit.$cta_group.mbarrier::arrive::one.shared::cluster.b64
    - call: void tcgen05_commit_multicast(cta_group, u64* mbar, u16 ctas)
      ptx: tcgen05.commit.$cta_group.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64
    - call: void tcgen05_cp{shape}{format?}(cta_group, u32 taddr, u64 s_desc)
      ptx: tcgen05.cp.$cta_group
      slots:
        shape: [128x256b, 4x256b, 128x128b, 64x128b.warpx2::02_13, 64x128b.warpx2::01_23, 32x128b.warpx4]
        format: [b8x16.b6x16_p32, b8x16.b4x16_p64]

    - call: void tcgen05_ld{shape}{pack?}(B values[N], u32 taddr)
      ptx: tcgen05.ld.$N.b32
    - call: void tcgen05_ld_16x32bx2{pack?}(B values[N], u32 taddr, n32 offset)
      ptx: tcgen05.ld.16x32bx2.$N.b32
    - call: T tcgen05_ld_red_32x32b{abs?}(op, T values[N], u32 taddr)
      ptx: tcgen05.ld.red.32x32b.$N.$op.$T
      slots: {N: [x2, x4, x8, x16, x32, x64, x128], T: [u32, s32, f32]}
    - call: T tcgen05_ld_red_16x32bx2{abs?}(op, T values[N], u32 taddr, n32 offset)
      ptx: tcgen05.ld.red.16x32bx2.$N.$op.$T
      slots: {N: [x2, x4, x8, x16, x32, x64, x128], T: [u32, s32, f32]}
    - call: void tcgen05_st{shape}{unpack?}(u32 taddr, const B values[N])
      ptx: tcgen05.st.$N.b32
    - call: void tcgen05_st_16x32bx2{unpack?}(u32 taddr, n32 offset, const B values[N])
      ptx: tcgen05.st.16x32bx2.$N.b32

    - call: void tcgen05_mma(kind, cta_group, u32 d_tmem, u64 a_desc, u64 b_desc, u32 idesc, pred use_d)
      ptx: tcgen05.mma.$cta_group.$kind
    - call: void tcgen05_mma(kind, cta_group, u32 d_tmem, u64 a_desc, u64 b_desc, u32 idesc, pred use_d, n32 scale_d)
      ptx: tcgen05.mma.$cta_group.$kind
    - call: void tcgen05_mma(kind, cta_group_1, u32 d_tmem, u64 a_desc, u64 b_desc, u32 idesc, const u32 disabled[4],
        pred use_d)
      ptx: tcgen05.mma.cta_group::1.$kind
    - call: void tcgen05_mma(kind, cta_group_1, u32 d_tmem, u64 a_desc, u64 b_desc, u32 idesc, const u32 disabled[4],
        pred use_d, n32 scale_d)
      ptx: tcgen05.mma.cta_group::1.$kind
    - call: void tcgen05_mma(kind, cta_group_2, u32 d_tmem, u64 a_desc, u64 b_desc, u32 idesc, const u32 disabled[8],
        pred use_d)
      ptx: tcgen05.mma.cta_group::2.$kind
    - call: void tcgen05_mma(kind, cta_group_2, u32 d_tmem, u64 a_desc, u64 b_desc, u32 idesc, const u32 disabled[8],
        pred use_d, n32 scale_d)
      ptx: tcgen05.mma.cta_group::2.$kind

    - call: void tcgen05_mma_tmem_a(kind, cta_group, u32 d_tmem, u32 a_tmem, u64 b_desc, u32 idesc, pred use_d)
      ptx: tcgen05.mma.$cta_group.$kind
    - call: void tcgen05_mma_tmem_a(kind, cta_group, u32 d_tmem, u32 a_tmem, u64 b_desc, u32 idesc, pred use_d,
        n32 scale_d)
      ptx: tcgen05.mma.$cta_group.$kind
    - call: void tcgen05_mma_tmem_a(kind, cta_group_1, u32 d_tmem, u32 a_tmem, u64 b_desc, u32 idesc,
        const u32 disabled[4], pred use_d)
      ptx: tcgen05.mma.cta_group::1.$kind
    - call: void tcgen05_mma_tmem_a(kind, cta_group_1, u32 d_tmem, u32 a_tmem, u64 b_desc, u32 idesc,
        const u32 disabled[4], pred use_d, n32 scale_d)
      ptx: tcgen05.mma.cta_group::1.$kind
    - call: void tcgen05_mma_tmem_a(kind, cta_group_2, u32 d_tmem, u32 a_tmem, u64 b_desc, u32 idesc,
        const u32 disabled[8], pred use_d)
      ptx: tcgen05.mma.cta_group::2.$kind
    - call: void tcgen05_mma_tmem_a(kind, cta_group_2, u32 d_tmem, u32 a_tmem, u64 b_desc, u32 idesc,
        const u32 disabled[8], pred use_d, n32 scale_d)
      ptx: tcgen05.mma.cta_group::2.$kind

    - call: void tcgen05_mma_block_scale{scale}{collector_a?}(kind, cta_group, u32 d_tmem, u64 a_desc, u64 b_desc,
        u32 idesc, u32 scale_a_tmem, u32 scale_b_tmem, pred use_d)
      ptx: tcgen05.mma.$cta_group.$kind.block_scale
    - call: void tcgen05_mma_block_scale{scale}_tmem_a{collector_a?}(kind, cta_group, u32 d_tmem, u32 a_tmem,
        u64 b_desc, u32 idesc, u32 scale_a_tmem, u32 scale_b_tmem, pred use_d)
      ptx: tcgen05.mma.$cta_group.$kind.block_scale
      slots:
        scale: {vec_1x: scale_vec::1X, vec_2: scale_vec::2X, vec_4x: scale_vec::4X, block16: block16, block32: block32}
    # In CUDA 13.0 these names take a descriptor, in spite of tmem_a. A 64-bit argument is still one.
    - call: void tcgen05_mma_block_scale{scale}_tmem_a{collector_a?}(kind, cta_group, u32 d_tmem, Desc a_desc,
        u64 b_desc, u32 idesc, u32 scale_a_tmem, u32 scale_b_tmem, pred use_d)
      ptx: tcgen05.mma.$cta_group.$kind.block_scale
      slots:
        scale: {vec_1x: scale_vec::1X, vec_2: scale_vec::2X, vec_4x: scale_vec::4X}

    - call: void tcgen05_mma_ws{collector_b}(cta_group_1, kind, u32 d_tmem, u64 a_desc, u64 b_desc, u32 idesc,
        pred use_d)
      ptx: tcgen05.mma.ws.cta_group::1.$kind
    - call: void tcgen05_mma_ws{collector_b}(cta_group_1, kind, u32 d_tmem, u64 a_desc, u64 b_desc, u32 idesc,
        pred use_d, u64 zero_column_mask_desc)
      ptx: tcgen05.mma.ws.cta_group::1.$kind
    - call: void tcgen05_mma_ws_tmem_a{collector_b}(cta_group_1, kind, u32 d_tmem, u32 a_tmem, u64 b_desc, u32 idesc,
        pred use_d)
      ptx: tcgen05.mma.ws.cta_group::1.$kind
    - call: void tcgen05_mma_ws_tmem_a{collector_b}(cta_group_1, kind, u32 d_tmem, u32 a_tmem, u64 b_desc, u32 idesc,
        pred use_d, u64 zero_column_mask_desc)
      ptx: tcgen05.mma.ws.cta_group::1.$kind
