instruction: tcgen05.mma
summary: Starts D = A * B + D in tensor memory, from a single thread; with .sp, half of each row of A is zero.
manual: tcgen05-mma-instructions-mma
effect: memory
guard: branch
needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
slots:
  cta_group: [cta_group::1, cta_group::2]
  kind: [kind::f16, kind::tf32, kind::f8f6f4, kind::i8, kind::ti16]
  scale_vec: [scale_vec::1X, scale_vec::2X, scale_vec::4X, block16, block32]
  collector_a: [collector::a::fill, collector::a::use, collector::a::lastuse, collector::a::discard]
  collector_b: [collector::b::fill, collector::b::use, collector::b::lastuse, collector::b::discard]
  collector: [collector::b(0..3)::fill, collector::b(0..3)::use, collector::b(0..3)::lastuse,
    collector::b(0..3)::discard]
operands:
  d_tmem: {address: tensor_memory, written: true, note: The accumulator D.}
  a_desc: {in: u64, note: Descriptor of A in shared memory.}
  a_tmem: {address: tensor_memory, note: "A in tensor memory. With .ashift, its rows also move down by one."}
  b_desc: {in: u64, note: Descriptor of B in shared memory.}
  b_compressed_desc: {in: u64, note: "Descriptor of B in shared memory, as 3-bit indices into the look-up table."}
  b_decompress_metadata: {address: tensor_memory, note: "The look-up table of e4m3 values, at an even column."}
  sp_meta_tmem: {address: tensor_memory, note: Where in their rows the kept elements of A belong.}
  idesc: {in: u32, note: "The instruction descriptor, which gives the shape and the exact types."}
  disable_output_lane:
    in: b32
    count: {by: cta_group, cta_group::1: 4, cta_group::2: 8}
    note: One bit for each lane of D, from lane 0 up; a 1 leaves that lane unchanged.
  scale_a_tmem: {address: tensor_memory, note: The scale factors of A.}
  scale_b_tmem: {address: tensor_memory, note: The scale factors of B.}
  enable_input_d: {in: pred, note: "True adds the product to D, false overwrites D."}
  scale_input_d: {imm: 0..15, note: D is divided by 2 to this power before the product is added.}
  zero_column_mask_desc: {in: u64, note: Descriptor of the columns of B that count as zero.}
rules:
  - {when: {scale_input_d: present}, require: {kind: [kind::f16, kind::tf32]}}
  - {when: {ashift: present}, require: {collector_a: [absent, collector::a::lastuse, collector::a::discard]}}
  - {when: {kind: kind::i8}, require: {collector_b: absent}}
  # The targets that have a collector for B do not have .scale_vec.
  - {when: {collector_b: present}, require: {scale_vec: [absent, block16, block32]}}
  - {when: {kind: kind::mxf8f6f4}, require: {scale_vec: [absent, scale_vec::1X, block32]}}
  - {when: {kind: kind::mxf4}, require: {scale_vec: [absent, scale_vec::2X, block32]}}
  - {when: {kind: kind::mxf4nvf4}, require: {scale_vec: [scale_vec::2X, scale_vec::4X, block16, block32]}}
  - {when: {kind: kind::i8}, needs: {targets: [sm_100a, sm_101a]}}
  - {when: {kind: kind::ti16}, needs: {isa: 9.4, targets: [sm_107f]}}
  - {when: {kind: kind::mxf4nvf4}, needs: {isa: 8.7}}
  - when: {sp: present, kind: [kind::mxf4, kind::mxf4nvf4]}
    needs: {targets: [sm_100a, sm_101a, sm_103a, sm_107a]}
  - when: {scale_vec: [scale_vec::1X, scale_vec::2X, scale_vec::4X]}
    needs: {targets: [sm_100a, sm_101a, sm_103a]}
  - {when: {scale_vec: [block16, block32]}, needs: {isa: 8.8}}
  - {when: {collector_b: present}, needs: {isa: 9.4, targets: [sm_107f]}}
  - {when: {scale_input_d: present}, needs: {targets: [sm_100a, sm_100f]}}

# Of each pair of forms, the first takes A from shared memory and the second from tensor memory.
forms:
  # Dense.
  - syntax: tcgen05.mma.cta_group.kind{.collector_a}{.collector_b}
      [d_tmem], a_desc, b_desc, idesc{, disable_output_lane}, enable_input_d{, scale_input_d}
  - syntax: tcgen05.mma.cta_group.kind{.ashift}{.collector_a}{.collector_b}
      [d_tmem], [a_tmem], b_desc, idesc{, disable_output_lane}, enable_input_d{, scale_input_d}

  # Dense, with block scaling.
  - syntax: tcgen05.mma.cta_group.kind.block_scale{.scale_vec}{.collector_a}{.collector_b}
      [d_tmem], a_desc, b_desc, idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d
    slots:
      kind: [kind::mxf8f6f4, kind::mxf4, kind::mxf4nvf4]
  - syntax: tcgen05.mma.cta_group.kind.block_scale{.scale_vec}{.collector_a}{.collector_b}
      [d_tmem], [a_tmem], b_desc, idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d
    slots:
      kind: [kind::mxf8f6f4, kind::mxf4, kind::mxf4nvf4]

  # Dense, with B from a look-up table.
  - syntax: tcgen05.mma.cta_group.kind.decompress::lut::b{.collector_a}{.collector_b}
      [d_tmem], a_desc, b_compressed_desc, [b_decompress_metadata], idesc{, disable_output_lane}, enable_input_d
    slots:
      kind: [kind::f8f6f4]
    needs: {isa: 9.4, targets: [sm_107f]}
  - syntax: tcgen05.mma.cta_group.kind.decompress::lut::b{.collector_a}{.collector_b}
      [d_tmem], [a_tmem], b_compressed_desc, [b_decompress_metadata], idesc{, disable_output_lane}, enable_input_d
    slots:
      kind: [kind::f8f6f4]
    needs: {isa: 9.4, targets: [sm_107f]}

  # Dense, with B from a look-up table and block scaling.
  - syntax: tcgen05.mma.cta_group.kind.block_scale.decompress::lut::b{.scale_vec}{.collector_a}{.collector_b}
      [d_tmem], a_desc, b_compressed_desc, [b_decompress_metadata], idesc, [scale_a_tmem], [scale_b_tmem],
      enable_input_d
    slots:
      kind: [kind::mxf8f6f4]
      scale_vec: [block32]
    needs: {isa: 9.4, targets: [sm_107f]}
  - syntax: tcgen05.mma.cta_group.kind.block_scale.decompress::lut::b{.scale_vec}{.collector_a}{.collector_b}
      [d_tmem], [a_tmem], b_compressed_desc, [b_decompress_metadata], idesc, [scale_a_tmem], [scale_b_tmem],
      enable_input_d
    slots:
      kind: [kind::mxf8f6f4]
      scale_vec: [block32]
    needs: {isa: 9.4, targets: [sm_107f]}

  # Sparse.
  - syntax: tcgen05.mma.sp.cta_group.kind{.collector_a}{.collector_b}
      [d_tmem], a_desc, b_desc, [sp_meta_tmem], idesc{, disable_output_lane}, enable_input_d{, scale_input_d}
    manual: tcgen05-mma-instructions-mma-sp
  - syntax: tcgen05.mma.sp.cta_group.kind{.ashift}{.collector_a}{.collector_b}
      [d_tmem], [a_tmem], b_desc, [sp_meta_tmem], idesc{, disable_output_lane}, enable_input_d{, scale_input_d}
    manual: tcgen05-mma-instructions-mma-sp

  # Sparse, with block scaling.
  - syntax: tcgen05.mma.sp.cta_group.kind.block_scale{.scale_vec}{.collector_a}{.collector_b}
      [d_tmem], a_desc, b_desc, [sp_meta_tmem], idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d
    manual: tcgen05-mma-instructions-mma-sp
    slots:
      kind: [kind::mxf8f6f4, kind::mxf4, kind::mxf4nvf4]
  - syntax: tcgen05.mma.sp.cta_group.kind.block_scale{.scale_vec}{.collector_a}{.collector_b}
      [d_tmem], [a_tmem], b_desc, [sp_meta_tmem], idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d
    manual: tcgen05-mma-instructions-mma-sp
    slots:
      kind: [kind::mxf8f6f4, kind::mxf4, kind::mxf4nvf4]

  # Weight-stationary, which can keep B in one of four collector buffers.
  - syntax: tcgen05.mma.ws.cta_group.kind{.collector}
      [d_tmem], a_desc, b_desc, idesc, enable_input_d{, zero_column_mask_desc}
    manual: tcgen05-mma-instructions-mma-ws
    slots:
      cta_group: [cta_group::1]
  - syntax: tcgen05.mma.ws.cta_group.kind{.collector}
      [d_tmem], [a_tmem], b_desc, idesc, enable_input_d{, zero_column_mask_desc}
    manual: tcgen05-mma-instructions-mma-ws
    slots:
      cta_group: [cta_group::1]

  # Weight-stationary and sparse.
  - syntax: tcgen05.mma.ws.sp.cta_group.kind{.collector}
      [d_tmem], a_desc, b_desc, [sp_meta_tmem], idesc, enable_input_d{, zero_column_mask_desc}
    manual: tcgen05-mma-instructions-mma-ws-sp
    slots:
      cta_group: [cta_group::1]
  - syntax: tcgen05.mma.ws.sp.cta_group.kind{.collector}
      [d_tmem], [a_tmem], b_desc, [sp_meta_tmem], idesc, enable_input_d{, zero_column_mask_desc}
    manual: tcgen05-mma-instructions-mma-ws-sp
    slots:
      cta_group: [cta_group::1]
