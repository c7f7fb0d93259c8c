instruction: tcgen05.ld
summary: Starts a load from tensor memory into a warp's registers; tcgen05.wait::ld awaits it.
manual: tcgen05-instructions-tcgen05-ld
effect: memory
guard: branch
needs: {isa: 8.6, targets: [sm_100a, sm_101a, sm_100f, sm_101f]}
slots:
  op: [min, max]
  spfactor: ["sp::2:4"]
operands:
  taddr: {address: tensor_memory, note: Where the block of data starts; the same in the whole warp.}
  imm_half_splitoff: {imm: 0..2147483647, note: The offset from taddr of the second 16x32b access.}
  redval: {out: $type, note: "The minimum or maximum of the values read, or with .abs of their magnitudes."}
  mdata:
    out: b32
    count: {by: num, x64: 2, x128: 4, else: 1}
    note: For each element that is kept, two bits that give its place among its four.
  cdata: {out: $type, count: $num / 2, note: The two of each four elements that .min or .max picks.}
forms:
  - syntax: tcgen05.ld.sync.aligned.shape.num{.pack::16b}.b32 r, [taddr]{, imm_half_splitoff}
    slots:
      shape: [16x64b, 16x128b, 16x256b, 32x32b, 16x32bx2]
      num: [x1, x2, x4, x8, x16, x32, x64, x128]
    operands:
      r:
        out: $b32
        count: {by: shape, 16x128b: $num * 2, 16x256b: $num * 4, else: $num}
        note: This thread's part of the data. With .pack::16b each register holds 16 bits from each of two columns.
    rules:
      - {when: {shape: 16x128b}, require: {num: {not: x128}}}
      - {when: {shape: 16x256b}, require: {num: {not: [x64, x128]}}}
  - syntax: tcgen05.ld.red.sync.aligned.shape.num.op{.abs}{.NaN}.type r, redval, [taddr]{, imm_half_splitoff}
    summary: Loads from tensor memory, and also gives each thread the minimum or maximum of its lane.
    slots:
      shape: [32x32b, 16x32bx2]
      num: [x2, x4, x8, x16, x32, x64, x128]
      type: [f32, u32, s32]
    operands:
      r: {out: $type, count: $num, note: This thread's part of the data.}
    rules:
      - {when: {type: [u32, s32]}, require: {abs: absent, NaN: absent}}
    needs: {isa: 8.8, targets: [sm_101f, sm_103f]}
  - syntax: tcgen05.ld.spcompress.sync.aligned.shape.num.op.spfactor{.abs}.type.b2 mdata, cdata, [taddr]
    summary: Loads from tensor memory, and keeps two of each four elements.
    slots:
      shape: [32x32b]
      num: [x4, x8, x16, x32, x64, x128]
      type: [f32]
    needs: {isa: 9.4, targets: [sm_107a]}
  - syntax: tcgen05.ld.red.spcompress.sync.aligned.shape.num.op.spfactor{.abs}{.NaN}.type.b2
      mdata, cdata, redval, [taddr]
    summary: Loads from tensor memory, keeps two of each four elements, and gives the minimum or maximum of the lane.
    slots:
      shape: [32x32b]
      num: [x4, x8, x16, x32, x64, x128]
      type: [f32]
    needs: {isa: 9.4, targets: [sm_107a]}
rules:
  - {when: {shape: 16x32bx2}, require: {imm_half_splitoff: present}}
  - {when: {imm_half_splitoff: present}, require: {shape: 16x32bx2}}
