# Where the manual and the assembler disagree on words that many instructions pass over.
disagreements:
  - instructions: "*"
    kind: undefined
    foreign: [acc::f16, acc::f32, b2, b4x16_p64, b6x16_p32, b8x16, box_dim, element_stride, elemtype, fill_mode, finite,
      global_address, global_dim, global_stride, infinite, interleave_layout, normal, notanumber, number, rank,
      samplerref, subnormal, surfref, swizzle_atomicity, swizzle_mode, texref]
    example: sm_90 8.8 popc.b32.finite %u32_0, %b32_1
    reason: The assembler passes over these words on nearly any instruction. The manual gives each to a few only.
  - instructions: [abs, add, fma, max, min, mul, neg, sub, cp.reduce.async.bulk, "multimem.*", fabric.try_red,
      fabric.try_pullred, wgmma.mma_async, wmma.mma]
    kind: undefined
    with: [pred]
    example: sm_90 8.8 abs.f32.pred %f32_0, %f32_1
    reason: The assembler passes over .pred after the types of these instructions.
  - instructions: [mma, movmatrix]
    kind: undefined
    with: ["*.s2|*.u2|*.s32.s4|*.s32.u4"]
    example: sm_90 8.8 movmatrix.sync.aligned.m8n8.trans.b16.s2 %b32_0, %b32_1
    reason: The assembler passes over a sub-byte type after the last type.
  - instructions: [tcgen05.ld]
    kind: undefined
    with: [b2]
    without: [spcompress]
    example: sm_100a 8.8 tcgen05.ld.sync.aligned.16x64b.x1.b32.b2 {%b32_0}, [%b32_1]
    reason: The assembler passes over .b2, which the manual has with .spcompress only.
