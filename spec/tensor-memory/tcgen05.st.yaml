instruction: tcgen05.st
summary: Starts a store from a warp's registers to tensor memory; tcgen05.wait::st awaits it.
manual: tcgen05-instructions-tcgen05-st
effect: memory
guard: branch
needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
slots:
  num: [x1, x2, x4, x8, x16, x32, x64, x128]
operands:
  taddr: {address: tensor_memory, written: true, note: Where the block of data starts; the same in the whole warp.}
  r:
    in: $b32
    count: {by: shape, 16x128b: $num * 2, 16x256b: $num * 4, else: $num}
    note: This thread's part of the data. With .unpack::16b each half of a register goes to a column of its own.
  imm_half_splitoff: {imm: 0..2147483647, note: The offset from taddr of the second 16x32b access.}
forms:
  - syntax: tcgen05.st.sync.aligned.shape.num{.unpack::16b}.b32 [taddr], r
    slots:
      shape: [16x64b, 16x128b, 16x256b, 32x32b]
    rules:
      - {when: {shape: 16x128b}, require: {num: {not: x128}}}
      - {when: {shape: 16x256b}, require: {num: {not: [x64, x128]}}}
  - syntax: tcgen05.st.sync.aligned.shape.num{.unpack::16b}.b32 [taddr], imm_half_splitoff, r
    slots:
      shape: [16x32bx2]
