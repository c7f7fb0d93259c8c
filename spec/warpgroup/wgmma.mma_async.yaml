instruction: wgmma.mma_async
summary: Starts D = A * B + D across the four warps of a warpgroup; with .sp, half of each row of A is zero.
manual: asynchronous-warpgroup-level-matrix-instructions-wgmma-mma
effect: memory
needs: {isa: 8.0, targets: [sm_90a]}
operands:
  d:
    inout: $dtype.packed
    count: $shape.n * $dtype.bits / 64
    note: This thread's fragment of the accumulator. Leave it alone until wgmma.wait_group has covered the operation.
  a: {in: $atype.packed, count: 4, note: "This thread's fragment of A; with .sp, only the elements that are kept."}
  a_desc: {in: u64, note: Descriptor of A in shared memory; the same in all four warps.}
  b_desc: {in: u64, note: Descriptor of B in shared memory; the same in all four warps.}
  sp_meta: {in: b32, note: Where in their rows the kept elements of A belong.}
  sp_sel:
    imm: {by: atype, f16|bf16|tf32: 0..1, else: 0}
    note: Which pair of each four threads supplies sp_meta. With 8-bit types all four do.
  scale_d: {in: pred, note: "True adds the product to D, false overwrites D."}
  imm_scale_a: {imm: [-1, 1], note: A factor for A.}
  imm_scale_b: {imm: [-1, 1], note: A factor for B.}
  imm_trans_a: {imm: 0..1, note: 1 reads A transposed.}
  imm_trans_b: {imm: 0..1, note: 1 reads B transposed.}
rules:
  - {when: {atype: f16}, require: {btype: f16}}
  - {when: {atype: bf16}, require: {btype: bf16, dtype: f32}}
  - when: {atype: [s8, u8]}
    require: {btype: [s8, u8], op: absent, shape: [m64n(8..24 by 8)k32, m64n(32..256 by 16)k32]}
  - when: {atype: b1}
    require: {btype: b1, op: present, satfinite: absent, shape: [m64n(8..24 by 8)k256, m64n(32..256 by 16)k256]}
  - {when: {atype: s8, btype: u8}, needs: {isa: 8.4}}
  - {when: {atype: u8, btype: s8}, needs: {isa: 8.4}}

# Of each pair of forms, the first takes A from shared memory and the second from registers. tf32 and the 8-bit
# floats have the same operands, but more shapes between them than one slot holds.
forms:
  # Dense, 16-bit floats.
  - syntax: wgmma.mma_async.sync.aligned.shape.dtype.atype.btype
      d, a_desc, b_desc, scale_d, imm_scale_a, imm_scale_b, imm_trans_a, imm_trans_b
    slots:
      shape: [m64n(8..256 by 8)k16]
      dtype: [f16, f32]
      atype: [f16, bf16]
      btype: [f16, bf16]
  - syntax: wgmma.mma_async.sync.aligned.shape.dtype.atype.btype
      d, a, b_desc, scale_d, imm_scale_a, imm_scale_b, imm_trans_b
    slots:
      shape: [m64n(8..256 by 8)k16]
      dtype: [f16, f32]
      atype: [f16, bf16]
      btype: [f16, bf16]

  # Dense, tf32.
  - syntax: wgmma.mma_async.sync.aligned.shape.dtype.atype.btype
      d, a_desc, b_desc, scale_d, imm_scale_a, imm_scale_b
    slots:
      shape: [m64n(8..256 by 8)k8]
      dtype: [f32]
      atype: [tf32]
      btype: [tf32]
  - syntax: wgmma.mma_async.sync.aligned.shape.dtype.atype.btype
      d, a, b_desc, scale_d, imm_scale_a, imm_scale_b
    slots:
      shape: [m64n(8..256 by 8)k8]
      dtype: [f32]
      atype: [tf32]
      btype: [tf32]

  # Dense, 8-bit floats.
  - syntax: wgmma.mma_async.sync.aligned.shape.dtype.atype.btype
      d, a_desc, b_desc, scale_d, imm_scale_a, imm_scale_b
    slots:
      shape: [m64n(8..256 by 8)k32]
      dtype: [f16, f32]
      atype: [e4m3, e5m2]
      btype: [e4m3, e5m2]
  - syntax: wgmma.mma_async.sync.aligned.shape.dtype.atype.btype
      d, a, b_desc, scale_d, imm_scale_a, imm_scale_b
    slots:
      shape: [m64n(8..256 by 8)k32]
      dtype: [f16, f32]
      atype: [e4m3, e5m2]
      btype: [e4m3, e5m2]

  # Dense, 8-bit integers and single bits.
  - syntax: wgmma.mma_async.sync.aligned.shape{.satfinite}.dtype.atype.btype{.op.popc}
      d, a_desc, b_desc, scale_d
    slots:
      shape: [m64n(8..24 by 8)k32, m64n(32..256 by 16)k32, m64n(8..24 by 8)k256, m64n(32..256 by 16)k256]
      dtype: [s32]
      atype: [s8, u8, b1]
      btype: [s8, u8, b1]
      op: [and]
  - syntax: wgmma.mma_async.sync.aligned.shape{.satfinite}.dtype.atype.btype{.op.popc}
      d, a, b_desc, scale_d
    slots:
      shape: [m64n(8..24 by 8)k32, m64n(32..256 by 16)k32, m64n(8..24 by 8)k256, m64n(32..256 by 16)k256]
      dtype: [s32]
      atype: [s8, u8, b1]
      btype: [s8, u8, b1]
      op: [and]

  # Sparse, 16-bit floats.
  - syntax: wgmma.mma_async.sp.sync.aligned.shape.dtype.atype.btype
      d, a_desc, b_desc, sp_meta, sp_sel, scale_d, imm_scale_a, imm_scale_b, imm_trans_a, imm_trans_b
    slots:
      shape: [m64n(8..256 by 8)k32]
      dtype: [f16, f32]
      atype: [f16, bf16]
      btype: [f16, bf16]
    manual: asynchronous-warpgroup-level-matrix-instructions-wgmma-mma-sp
    needs: {isa: 8.2}
  - syntax: wgmma.mma_async.sp.sync.aligned.shape.dtype.atype.btype
      d, a, b_desc, sp_meta, sp_sel, scale_d, imm_scale_a, imm_scale_b, imm_trans_b
    slots:
      shape: [m64n(8..256 by 8)k32]
      dtype: [f16, f32]
      atype: [f16, bf16]
      btype: [f16, bf16]
    manual: asynchronous-warpgroup-level-matrix-instructions-wgmma-mma-sp
    needs: {isa: 8.2}

  # Sparse, tf32.
  - syntax: wgmma.mma_async.sp.sync.aligned.shape.dtype.atype.btype
      d, a_desc, b_desc, sp_meta, sp_sel, scale_d, imm_scale_a, imm_scale_b
    slots:
      shape: [m64n(8..256 by 8)k16]
      dtype: [f32]
      atype: [tf32]
      btype: [tf32]
    manual: asynchronous-warpgroup-level-matrix-instructions-wgmma-mma-sp
    needs: {isa: 8.2}
  - syntax: wgmma.mma_async.sp.sync.aligned.shape.dtype.atype.btype
      d, a, b_desc, sp_meta, sp_sel, scale_d, imm_scale_a, imm_scale_b
    slots:
      shape: [m64n(8..256 by 8)k16]
      dtype: [f32]
      atype: [tf32]
      btype: [tf32]
    manual: asynchronous-warpgroup-level-matrix-instructions-wgmma-mma-sp
    needs: {isa: 8.2}

  # Sparse, 8-bit floats.
  - syntax: wgmma.mma_async.sp.sync.aligned.shape.dtype.atype.btype
      d, a_desc, b_desc, sp_meta, sp_sel, scale_d, imm_scale_a, imm_scale_b
    slots:
      shape: [m64n(8..256 by 8)k64]
      dtype: [f16, f32]
      atype: [e4m3, e5m2]
      btype: [e4m3, e5m2]
    manual: asynchronous-warpgroup-level-matrix-instructions-wgmma-mma-sp
    needs: {isa: 8.2}
  - syntax: wgmma.mma_async.sp.sync.aligned.shape.dtype.atype.btype
      d, a, b_desc, sp_meta, sp_sel, scale_d, imm_scale_a, imm_scale_b
    slots:
      shape: [m64n(8..256 by 8)k64]
      dtype: [f16, f32]
      atype: [e4m3, e5m2]
      btype: [e4m3, e5m2]
    manual: asynchronous-warpgroup-level-matrix-instructions-wgmma-mma-sp
    needs: {isa: 8.2}

  # Sparse, 8-bit integers.
  - syntax: wgmma.mma_async.sp.sync.aligned.shape{.satfinite}.dtype.atype.btype
      d, a_desc, b_desc, sp_meta, sp_sel, scale_d
    slots:
      shape: [m64n(8..24 by 8)k64, m64n(32..256 by 16)k64]
      dtype: [s32]
      atype: [s8, u8]
      btype: [s8, u8]
    manual: asynchronous-warpgroup-level-matrix-instructions-wgmma-mma-sp
    needs: {isa: 8.2}
  - syntax: wgmma.mma_async.sp.sync.aligned.shape{.satfinite}.dtype.atype.btype
      d, a, b_desc, sp_meta, sp_sel, scale_d
    slots:
      shape: [m64n(8..24 by 8)k64, m64n(32..256 by 16)k64]
      dtype: [s32]
      atype: [s8, u8]
      btype: [s8, u8]
    manual: asynchronous-warpgroup-level-matrix-instructions-wgmma-mma-sp
    needs: {isa: 8.2}
