instruction: tcgen05.cp
summary: Starts a copy from shared to tensor memory, which may widen 4-bit or 6-bit floats to bytes.
manual: tcgen05-instructions-tcgen05-cp
effect: memory
needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
forms:
  - syntax: tcgen05.cp.cta_group.shape{.multicast}{.dst_fmt.src_fmt} [taddr], s_desc
    slots:
      cta_group: [cta_group::1, cta_group::2]
      shape: [128x256b, 4x256b, 128x128b, 64x128b, 32x128b]
      multicast: [warpx2::02_13, warpx2::01_23, warpx4]
      dst_fmt: [b8x16]
      src_fmt: [b6x16_p32, b4x16_p64]
    operands:
      taddr: {address: tensor_memory, written: true, note: Where the copy goes.}
      s_desc: {in: u64, note: Descriptor of the source matrix in shared memory.}
    rules:
      - {when: {shape: 64x128b}, require: {multicast: [warpx2::02_13, warpx2::01_23]}}
      - {when: {shape: 32x128b}, require: {multicast: warpx4}}
      - {when: {multicast: present}, require: {shape: [64x128b, 32x128b]}}
