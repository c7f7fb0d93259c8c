# Every case in which the manual and the assembler disagree, with the reason why the spec sides as it does.
disagreements:
  # ==== On words that many instructions pass over.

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

  # ==== On arithmetic.

  - instructions: [add, sub, mul, mad, fma, div, abs, neg, min, max]
    kind: earlier
    with: [f64]
    targets: [sm_10..sm_12]
    example: sm_10 8.8 add.f64 %f64_0, %f64_1, %f64_2
    reason: The manual asks for sm_13 for .f64; the assembler takes it on older targets too.
  - instructions: [add, sub, mul, mad, abs, neg, min, max]
    kind: manual_only
    with: [ftz, f32]
    example: sm_10 1.0 add.ftz.f32 %f32_0, %f32_1, %f32_2
    reason: The manual gives .ftz no version of its own here; the assembler asks for ISA 1.4.
  - instructions: [div]
    kind: earlier
    with: [rn, f64]
    targets: [sm_13]
    example: sm_13 1.3 div.rn.f64 %f64_0, %f64_1, %f64_2
    reason: The manual has rounding modifiers on div from ISA 1.4; the assembler takes div.rn.f64 before that.

  - instructions: [sub]
    kind: manual_only
    with: [cc]
    example: sm_10 1.2 sub.cc.u32 %u32_0, %u32_1, %u32_2
    reason: The manual has sub.cc from ISA 1.2; the assembler asks for 1.3.
  - instructions: [subc]
    kind: manual_only
    example: sm_10 1.2 subc.u32 %u32_0, %u32_1, %u32_2
    reason: The manual has subc from ISA 1.2; the assembler asks for 1.3.
  - instructions: [addc, subc, madc]
    kind: earlier
    with: [u64|s64]
    without: [cc]
    example: sm_20 4.2 addc.u64 %u64_0, %u64_1, %u64_2
    reason: The manual asks for ISA 4.3 and sm_20 for 64 bits; the assembler does so only with .cc.
  - instructions: [addc, subc, madc]
    kind: undefined
    with: [u16|s16]
    without: [cc]
    example: sm_100a 8.8 addc.u16 %u16_0, %u16_1, %u16_2
    reason: The manual has carries for 32 and 64 bits only.
  - instructions: [mad, madc]
    kind: manual_only
    with: [u32|s32|u64|s64]
    without: [hi|lo|wide]
    example: sm_100a 8.8 mad.cc.u32 %u32_0, %u32_1, %u32_2, %u32_3
    reason: The manual's syntax shows .hi and .lo as optional on mad.cc and madc; the assembler asks for one.

  - instructions: [clmad]
    kind: undefined
    with: [s64]
    example: sm_100a 9.3 clmad.lo.s64 %s64_0, %s64_1, %s64_2, %s64_3
    reason: The manual has clmad for .u64 only.

  - instructions: [fma]
    kind: undefined
    with: [rz|rm|rp, bf16|bf16x2]
    without: [f32|f32x2]
    example: sm_100a 8.8 fma.rz.bf16 %b16_0, %b16_1, %b16_2, %b16_3
    reason: The manual rounds a half-precision fma to nearest only.
  - instructions: [fma]
    kind: undefined
    with: [oob, sat, f16|f16x2]
    example: sm_100a 8.8 fma.rn.sat.oob.f16 %b16_0, %b16_1, %b16_2, %b16_3
    reason: The manual has .oob with .relu, but not with .sat.
  - instructions: [fma]
    kind: manual_only
    with: [f32|f32x2, f16|bf16|f16x2|bf16x2]
    without: [rn|rz|rm|rp]
    example: sm_100a 8.6 fma.f32.f16 %f32_0, %b16_1, %b16_2, %f32_3
    reason: The manual's syntax lets a mixed-precision fma omit its rounding; the assembler asks for one.
  - instructions: [add, sub]
    kind: undefined
    with: [f32x2, bf16x2]
    without: [rn|rz|rm|rp]
    targets: [sm_107f, sm_107a]
    example: sm_107a 9.4 add.bf16x2.f32x2.f32x2 %b32_0, %b64_1, %b64_2
    reason: The manual asks for .rz where the result is narrower than the operands.
  - instructions: [add, sub]
    kind: undefined
    with: [f32x2, f16x2, ftz]
    without: [rn|rz|rm|rp]
    targets: [sm_107f, sm_107a]
    example: sm_107a 9.4 add.ftz.f16x2.f32x2.f32x2 %b32_0, %b64_1, %b64_2
    reason: The manual asks for .rz where the result is narrower than the operands.

  - instructions: [sub, neg]
    kind: undefined
    with: [u16x2|s16x2]
    assemblers: {from: 9.2, before: 9.4}
    example: sm_100a 9.2 sub.s16x2 %b32_0, %b32_1, %b32_2
    reason: The manual has pairs of 16-bit integers for add, min and max, but not for sub and neg.

  # ==== On bulk copies.

  - instructions: [cp.async]
    kind: earlier
    with: [shared::cta]
    targets: [sm_80..sm_87]
    example: sm_80 7.7 cp.async.ca.shared::cta.global [%b32_0], [%b64_1], 4
    reason: The manual has ::cta from ISA 7.8 on.

  - instructions:
      - cp.async
      - cp.async.bulk
      - cp.async.bulk.prefetch
      - cp.async.bulk.prefetch.tensor
      - cp.async.bulk.tensor
      - cp.reduce.async.bulk
      - cp.reduce.async.bulk.tensor
    kind: manual_only
    with: [L2::cache_hint]
    without: [cache_policy]
    example: sm_80 7.4 cp.async.ca.shared.global.L2::cache_hint [%b32_0], [%b64_1], 4
    reason: The manual lets the hint stand without a policy.

  - instructions: [cp.async.bulk.tensor, cp.async.bulk.prefetch.tensor, applypriority.async.bulk.tensor]
    kind: manual_only
    with: ["im2col|im2col::w|im2col::w::128"]
    without: [im2col_info]
    example: sm_90 8.0 cp.async.bulk.prefetch.tensor.3d.L2.global.im2col [%b64_0, {%s32_1, %s32_2, %s32_3}]
    reason: The manual allows the offsets in these modes, but does not demand them.

  - instructions: [cp.async.bulk, multimem.cp.async.bulk]
    kind: undefined
    with: [b128]
    without: [relaxed]
    example: sm_90a 9.2 cp.async.bulk.global.shared::cta.bulk_group.b128 [%b64_0], [%b32_1], %u32_2
    reason: The manual has .b128 only with .relaxed.

  - instructions: [cp.async.bulk, cp.reduce.async.bulk, multimem.cp.async.bulk, multimem.cp.reduce.async.bulk]
    kind: undefined
    with: ["cta|cluster|gpu|sys"]
    without: [relaxed]
    assemblers: {before: 9.3}
    example: sm_90a 8.8 cp.async.bulk.cta.global.shared::cta.bulk_group [%b64_0], [%b32_1], %u32_2
    reason: The manual has a scope only with .relaxed, and from ISA 9.3 on.

  - instructions: [cp.async.bulk, multimem.cp.async.bulk]
    kind: earlier
    with: ["weak|relaxed"]
    targets: [sm_90, sm_100, sm_103, sm_107, sm_110, sm_120..sm_121a]
    assemblers: {from: 9.3}
    example: sm_90 9.3 cp.async.bulk.weak.global.shared::cta.bulk_group [%b64_0], [%b32_1], %u32_2
    reason: The manual has .weak and .relaxed on sm_90a and in the families of sm_100f and sm_110f only.

  - instructions: [cp.async.bulk.tensor]
    kind: relied_on
    with: [shared::cluster, tile::gather4]
    targets: [sm_101a, sm_101f, sm_110a, sm_110f]
    example: >-
      sm_110a 9.0 cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes
      [%b32_0], [%b64_1, {%s32_2, %s32_3, %s32_4, %s32_5, %s32_6}], [%b32_7]
    reason: The manual gives this destination to sm_100a and sm_100f only, but libcu++ also uses it on sm_101a.

  - instructions: [cp.async.bulk.tensor]
    kind: earlier
    with: [shared::cluster, im2col::w]
    targets: [sm_101a, sm_101f, sm_110a, sm_110f]
    example: >-
      sm_110a 9.0 cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes
      [%b32_0], [%b64_1, {%s32_2, %s32_3, %s32_4}], [%b32_5], {%u16_6, %u16_7}
    reason: The manual gives this destination to sm_100a and sm_100f only.

  - instructions: [cp.async.bulk.tensor]
    kind: undefined
    with: [bulk_group, "mbarrier::report::*"]
    assemblers: {from: 9.4}
    example: "sm_107a 9.4 cp.async.bulk.tensor.1d.global.shared::cta.bulk_group.override::global_address\
      .override::global_dim.mbarrier::report::disabled [%b64_0, %b64_1, {%u8_2}, {%s32_3}], [%b32_4]"
    reason: The manual has reports only for copies to shared memory, which have an mbarrier.

  - instructions: [applypriority.async.bulk.tensor]
    kind: undefined
    with: [tile::gather4]
    without: [2d]
    assemblers: {from: 9.4}
    example: >-
      sm_107a 9.4 applypriority.async.bulk.tensor.1d.bulk_group.tile::gather4.L2::evict_normal
      [%b64_0, {%s32_1, %s32_2, %s32_3, %s32_4, %s32_5}]
    reason: The manual defines .tile::gather4 for tensors of two dimensions only.

  # ==== On data movement.

  - instructions: [ld, st]
    kind: undefined
    with: [v8, "b8|u8|s8|b16|u16|s16"]
    example: sm_100a 8.8 st.v8.b8 [%b64_0], {%b8_1, %b8_2, %b8_3, %b8_4, %b8_5, %b8_6, %b8_7, %b8_8}
    reason: The manual has .v8 for 32-bit types only.

  - instructions: [ld, st]
    kind: undefined
    with: ["L2::evict_*", "volatile|ca|cg|cs|lu|cv|wb|wt"]
    example: sm_100a 8.8 ld.cg.L2::evict_last.v4.b64 {%b64_0, %b64_1, %b64_2, %b64_3}, [%b64_4]
    reason: No syntax line has an L2 eviction priority beside .volatile or a cache operator.

  - instructions: [ld]
    kind: earlier
    with: [unified]
    targets: [sm_10..sm_90]
    example: sm_80 8.0 ld.b32 %b32_0, [%b64_1].unified
    reason: The manual asks for ISA 8.0 and sm_90; the assembler checks neither.

  - instructions: [ld, st, cvta, isspacep]
    kind: earlier
    with: ["shared::cta"]
    targets: [sm_10..sm_20]
    example: sm_20 7.8 ld.shared::cta.b32 %b32_0, [%b32_1]
    reason: The manual asks for sm_30.

  - instructions: [ld]
    kind: earlier
    with: ["param::func"]
    targets: [sm_10..sm_13]
    example: sm_10 8.3 ld.param::func.b32 %b32_0, [variable]
    reason: The section on the parameter state space asks for sm_20 for the parameters of a device function.

  - instructions: [ld]
    kind: refused
    with: ["param::func"]
    targets: [sm_90a, sm_107a]
    example: sm_90a 8.8 ld.param::func.b8 %b8_0, [variable]
    reason: The assembler makes code for it only in a device function or after a call, and not for the line alone.

  - instructions: [ld, st]
    kind: manual_only
    with: ["L2::cache_hint"]
    without: [cache_policy]
    example: sm_80 7.4 ld.global.L2::cache_hint.b32 %b32_0, [%b64_1]
    reason: The manual lets the hint stand without a policy.

  - instructions: [ld, st]
    kind: manual_only
    with: ["L1::*", "const|local|param*|shared*"]
    example: sm_80 7.4 ld.shared.L1::evict_last.b32 %b32_0, [%b32_1]
    reason: The manual does not limit an L1 eviction priority to global and generic addresses.

  - instructions: [ld, ldu, st]
    kind: manual_only
    with: [b128, "v2|v4"]
    example: sm_100 8.8 ld.global.v2.b128 {%b128_0, %b128_1}, [%b64_2]
    reason: The syntax lines allow vectors of .b128.

  - instructions: [ld]
    kind: manual_only
    with: ["proxy::readonly", b128]
    example: sm_90 9.4 ld.global.b128.proxy::readonly %b128_0, [%b64_1]
    reason: The syntax line allows every type of ld.

  - instructions: [ld]
    kind: undefined
    with: ["proxy::readonly", nc]
    example: sm_90 9.4 ld.global.nc.b8.proxy::readonly %b8_0, [%b64_1]
    reason: No syntax line has both.

  - instructions: [ld, st]
    kind: earlier
    with: [mmio, "acquire|release"]
    targets: [sm_70, sm_72]
    assemblers: {from: 9.3}
    example: sm_70 9.3 ld.mmio.acquire.sys.b8 %b8_0, [%b64_1]
    reason: The manual asks for sm_75.

  - instructions: [ldu]
    kind: manual_only
    targets: [sm_10..sm_13]
    example: sm_13 2.0 ldu.global.b32 %b32_0, [%b64_1]
    reason: The manual names no target but sm_13 for .f64; the assembler asks for sm_20.

  - instructions: [st.async]
    kind: undefined
    without: [release, "mbarrier::complete_tx::bytes"]
    example: sm_100a 8.8 st.async.gpu.b32 [%b64_0], %b32_1
    reason: Each syntax line has either .release or the completion mechanism; the assembler needs neither.

  - instructions: [st.async]
    kind: undefined
    with: ["mbarrier::complete_tx::bytes", "cluster|shared|shared::cta"]
    example: sm_90 8.1 st.async.shared::cta.mbarrier::complete_tx::bytes.b32 [%b32_0], %b32_1, [%b32_2]
    reason: >-
      With an mbarrier, the manual has no state space but .shared::cluster, and no scope; that of ISA 9.2 still had
      .cluster.

  - instructions: [st.async]
    kind: undefined
    with: [mmio, gpu]
    assemblers: {before: 9.2}
    example: sm_100 8.7 st.async.mmio.release.gpu.b32 [%b64_0], %b32_1
    reason: The manual has .mmio with .sys only.

  - instructions: [multimem.ld_reduce, multimem.st, multimem.red]
    kind: manual_only
    example: sm_90 8.1 multimem.red.relaxed.add.u32 [%b64_0], %u32_1
    reason: The manual makes the ordering and the scope optional one by one; the assembler takes both or neither.

  - instructions: [multimem.ld_reduce]
    kind: manual_only
    with: ["acc::*", "min|max"]
    example: sm_90 8.2 multimem.ld_reduce.min.acc::f32.f16x2 %b32_0, [%b64_1]
    reason: The manual does not limit the precision of the accumulation to .add.

  - instructions: [multimem.red]
    kind: undefined
    with: ["min|max", "v2|v4|v8", "f16|f16x2|bf16|bf16x2"]
    example: sm_90 8.1 multimem.red.max.v2.f16 [%b64_0], {%b16_1, %b16_2}
    reason: The syntax line for floating-point types has .add only.

  - instructions: [prefetch]
    kind: undefined
    with: ["L2::evict_last|L2::evict_normal"]
    without: [global, local, const, param]
    example: sm_80 7.4 prefetch.L2::evict_last [%b64_0]
    reason: The manual has an eviction priority with .global only.

  - instructions: [prefetch]
    kind: undefined
    with: [L1::32B, "L1|L2|tensormap"]
    example: sm_90 9.4 prefetch.L1::32B.valid_addr.L2 [%b64_0]
    reason: The manual has one level for each prefetch, and none beside .tensormap.

  - instructions: [createpolicy]
    kind: undefined
    with: [fabric, global]
    example: sm_100 9.4 createpolicy.range.fabric.global.L2::evict_last.b64 %b64_0, [%b32_1, %u64_2], %u32_3, %u32_4
    reason: A fabric handle lies in no state space, and the manual gives it none.

  - instructions: [st.bulk]
    kind: refused
    with: [size32]
    assemblers: {from: 9.0, before: 9.1}
    example: sm_100a 9.0 st.bulk [%b64_0], %b32_1, 0
    reason: This release takes a 32-bit size in a .u32 register, but not in a .b32 one, which is what compilers declare.
  - instructions: [cvta]
    kind: refused
    with: [u32]
    example: sm_75 8.8 cvta.local.u32 %u32_0, %u32_1
    reason: It needs 32-bit addressing, for which the assembler no longer makes code.

  - instructions: [mapa, getctarank]
    kind: undefined
    with: ["b32|b64|s32|s64"]
    example: sm_90 7.8 mapa.s32 %s32_0, %s32_1, %u32_2
    reason: The manual has unsigned types only.

  # ==== On matrices and fabric.

  - instructions: [ldmatrix, stmatrix, movmatrix, wgmma.mma_async]
    kind: undefined
    with: ["row|col"]
    example: sm_90 8.0 ldmatrix.sync.aligned.m8n8.x1.b16.row {%b32_0}, [%b64_1]
    reason: The manual gives these instructions no layout.
  - instructions: [movmatrix, wmma.store]
    kind: undefined
    with: ["b1|bf16|tf32|s4|u4|bf16x2"]
    example: sm_90 8.0 movmatrix.sync.aligned.m8n8.trans.b16.s4 %b32_0, %b32_1
    reason: The assembler takes a type of multiplicand here, where the manual has none.
  - instructions: [wmma.load, wmma.store, wgmma.mma_async]
    kind: undefined
    with: ["v2|v4|v8"]
    example: >-
      sm_90 8.0 wmma.load.a.sync.aligned.row.m16n16k16.f16.v8 {%b32_0, %b32_1, %b32_2, %b32_3, %b32_4, %b32_5, %b32_6,
      %b32_7}, [%b64_8]
    reason: The assembler lets the length of the fragment be written; the manual does not.
  - instructions: [wmma.load]
    kind: undefined
    without: ["f16|bf16|tf32|f32|f64|s8|u8|s4|u4|b1|s32"]
    assemblers: {before: 9.0}
    example: sm_90 8.0 wmma.load.a.sync.aligned.row.m16n16k16 {%b32_0, %b32_1}, [%b64_2]
    reason: The manual requires a type.
  - instructions: ["wmma.*"]
    kind: undefined
    with: [u32]
    assemblers: {before: 9.2}
    example: >-
      sm_90 8.0 wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.u32 {%s32_0, %s32_1, %s32_2, %s32_3, %s32_4, %s32_5,
      %s32_6, %s32_7}, {%b32_8, %b32_9}, {%b32_10, %b32_11}, {%u32_12, %u32_13, %u32_14, %u32_15, %u32_16, %u32_17,
      %u32_18, %u32_19}
    reason: The manual has signed integer accumulators only.
  - instructions: [wmma.load, wmma.store]
    kind: undefined
    with: ["c|d", f64]
    without: [m8n8k4]
    example: >-
      sm_90 8.0 wmma.load.c.sync.aligned.row.m16n16k16.f64 {%f64_0, %f64_1, %f64_2, %f64_3, %f64_4, %f64_5, %f64_6,
      %f64_7}, [%b64_8]
    reason: The manual has .f64 with .m8n8k4 only.
  - instructions: [wmma.load, wmma.store]
    kind: undefined
    with: ["c|d", m16n16k8, "f16|s32"]
    example: >-
      sm_90 8.0 wmma.load.c.sync.aligned.row.m16n16k8.s32 {%s32_0, %s32_1, %s32_2, %s32_3, %s32_4, %s32_5, %s32_6,
      %s32_7}, [%b64_8]
    reason: In the manual the accumulator of .m16n16k8 is .f32.
  - instructions: [wmma.load, wmma.store]
    kind: undefined
    with: ["c|d", "m8n8k32|m8n8k128", f32]
    example: sm_90 8.0 wmma.load.c.sync.aligned.row.m8n8k32.f32 {%f32_0, %f32_1}, [%b64_2]
    reason: In the manual the accumulator of these shapes is .s32.
  - instructions: [wmma.mma]
    kind: undefined
    with: ["s4|u4"]
    without: [m8n8k32]
    assemblers: {before: 9.2}
    example: >-
      sm_90 8.0 wmma.mma.sync.aligned.row.col.m8n8k4.s32.s4.s4.s32 {%s32_0, %s32_1}, %b32_2, %b32_3, {%s32_4, %s32_5}
    reason: The manual has 4-bit integers with .m8n8k32 only.
  - instructions: [wmma.load]
    kind: manual_only
    with: [c, f64]
    example: sm_80 7.0 wmma.load.c.sync.aligned.row.m8n8k4.f64 {%f64_0}, [%b64_1]
    reason: >-
      The manual's table of fragments gives an .f64 accumulator one register. Its examples and the assembler have two.
  - instructions: [mma]
    kind: earlier
    with: [kind::f8f6f4]
    without: ["e3m2|e2m3|e2m1", "sp*"]
    targets: [sm_100a, sm_100f, sm_101a, sm_101f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f]
    example: >-
      sm_100a 8.7 mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e4m3.f16 {%b32_0, %b32_1}, {%b32_2, %b32_3,
      %b32_4, %b32_5}, {%b32_6, %b32_7}, {%b32_8, %b32_9}
    reason: The manual has .kind on the sm_120f family only; with 8-bit types the assembler takes it on two more.
  - instructions: [mma]
    kind: undefined
    with: [kind::f8f6f4, m16n8k16]
    example: >-
      sm_120a 8.7 mma.sync.aligned.m16n8k16.row.col.kind::f8f6f4.f16.e4m3.e4m3.f16 {%b32_0, %b32_1}, {%b32_2, %b32_3},
      {%b32_4}, {%b32_5, %b32_6}
    reason: The manual has a dense .kind::f8f6f4 with .m16n8k32 only.
  - instructions: [mma]
    kind: undefined
    with: [kind::f8f6f4, "ue4m3|ue8m0"]
    example: >-
      sm_120a 8.7 mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m1.ue8m0.f16 {%b32_0, %b32_1}, {%b32_2, %b32_3,
      %b32_4, %b32_5}, {%b32_6, %b32_7}, {%b32_8, %b32_9}
    reason: In the manual these are types of scale factors, never of A or B.
  - instructions: [mma]
    kind: undefined
    with: [m16n8k16, tf32]
    without: ["sp*"]
    example: >-
      sm_80 7.0 mma.sync.aligned.m16n8k16.row.col.f32.tf32.tf32.f32 {%f32_0, %f32_1, %f32_2, %f32_3}, {%b32_4, %b32_5,
      %b32_6, %b32_7, %b32_8, %b32_9, %b32_10, %b32_11}, {%b32_12, %b32_13, %b32_14, %b32_15}, {%f32_16, %f32_17,
      %f32_18, %f32_19}
    reason: The manual has .m16n8k16 of .tf32 for a sparse A only.
  - instructions: [mma]
    kind: undefined
    with: ["f16|f64|s8|u8|e*m*", "b1|bf16|tf32|s4|u4|bf16x2"]
    example: >-
      sm_90 8.0 mma.sync.aligned.m8n8k4.row.row.f16.f16.f16.f16.b1 {%b32_0, %b32_1, %b32_2, %b32_3}, {%b32_4, %b32_5},
      {%b32_6, %b32_7}, {%b32_8, %b32_9, %b32_10, %b32_11}
    reason: The assembler takes one of these types after a full list of others.
  - instructions: [mma]
    kind: undefined
    with: ["and|xor", "s4|u4"]
    example: >-
      sm_90 8.0 mma.sync.aligned.m8n8k32.row.col.s32.s4.u4.s32.and {%s32_0, %s32_1}, {%b32_2}, {%b32_3}, {%s32_4,
      %s32_5}
    reason: The manual has a bit operation for .b1 only.
  - instructions: [mma]
    kind: manual_only
    with: ["sp*", m16n8k32, "e4m3|e5m2"]
    example: >-
      sm_120a 8.7 mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32 {%f32_0, %f32_1, %f32_2,
      %f32_3}, {%b32_4, %b32_5}, {%b32_6, %b32_7}, {%f32_8, %f32_9, %f32_10, %f32_11}, %b32_12, 0
    reason: >-
      The manual's notes name .m16n8k32 for sparse 8-bit floats. Its syntax does not, and the assembler refuses it.
  - instructions: [mma]
    kind: manual_only
    with: ["sp*", f16, "e4m3|e5m2"]
    without: ["kind::*"]
    example: >-
      sm_120a 8.7 mma.sp.sync.aligned.m16n8k64.row.col.f16.e4m3.e4m3.f16 {%b32_0, %b32_1}, {%b32_2, %b32_3, %b32_4,
      %b32_5}, {%b32_6, %b32_7, %b32_8, %b32_9}, {%b32_10, %b32_11}, %b32_12, 0
    reason: >-
      The manual's notes allow an .f16 accumulator for sparse 8-bit floats on sm_120. The assembler wants
      .sp::ordered_metadata, and an a or f target.
  - instructions: [wgmma.mma_async]
    kind: relied_on
    with: ["m64n240k32|m64n256k32", s32]
    example: >-
      sm_90a 8.0 wgmma.mma_async.sync.aligned.m64n240k32.s32.s8.s8 {%s32_0, %s32_1, %s32_2, %s32_3, %s32_4, %s32_5,
      %s32_6, %s32_7, %s32_8, %s32_9, %s32_10, %s32_11, %s32_12, %s32_13, %s32_14, %s32_15, %s32_16, %s32_17, %s32_18,
      %s32_19, %s32_20, %s32_21, %s32_22, %s32_23, %s32_24, %s32_25, %s32_26, %s32_27, %s32_28, %s32_29, %s32_30,
      %s32_31, %s32_32, %s32_33, %s32_34, %s32_35, %s32_36, %s32_37, %s32_38, %s32_39, %s32_40, %s32_41, %s32_42,
      %s32_43, %s32_44, %s32_45, %s32_46, %s32_47, %s32_48, %s32_49, %s32_50, %s32_51, %s32_52, %s32_53, %s32_54,
      %s32_55, %s32_56, %s32_57, %s32_58, %s32_59, %s32_60, %s32_61, %s32_62, %s32_63, %s32_64, %s32_65, %s32_66,
      %s32_67, %s32_68, %s32_69, %s32_70, %s32_71, %s32_72, %s32_73, %s32_74, %s32_75, %s32_76, %s32_77, %s32_78,
      %s32_79, %s32_80, %s32_81, %s32_82, %s32_83, %s32_84, %s32_85, %s32_86, %s32_87, %s32_88, %s32_89, %s32_90,
      %s32_91, %s32_92, %s32_93, %s32_94, %s32_95, %s32_96, %s32_97, %s32_98, %s32_99, %s32_100, %s32_101, %s32_102,
      %s32_103, %s32_104, %s32_105, %s32_106, %s32_107, %s32_108, %s32_109, %s32_110, %s32_111, %s32_112, %s32_113,
      %s32_114, %s32_115, %s32_116, %s32_117, %s32_118, %s32_119}, %u64_120, %u64_121, 1
    reason: For dense integers the manual's syntax stops at n224. Its table of shapes and CUTLASS go on to n256.
  - instructions: ["fabric.try_*"]
    kind: undefined
    without: [relaxed]
    example: >-
      sm_100 9.3 fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.sys.b128
      [%b32_0], [%u32_1, %u64_2], %u32_3, [%b32_4]
    reason: The manual's syntax requires .relaxed.
  - instructions: [fabric.try_get, fabric.try_put, fabric.try_red, fabric.try_atom, "fabric.*.tensor"]
    kind: manual_only
    with: [L2::cache_hint]
    without: [cache_policy]
    example: "sm_100 9.4 fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric\
      .L2::cache_hint.relaxed.sys.b128 [%b32_0], [%u32_1, %u64_2], %u32_3, [%b32_4]"
    reason: The manual lets the hint stand without a policy.
  - instructions: [fabric.try_atom]
    kind: undefined
    with: ["s32|s64|f16|bf16"]
    example: >-
      sm_100 9.4
      fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.s32 [%u32_0,
      %u64_1], [%b32_2], [%b32_3], [%b32_4]
    reason: The manual has no signed types here, and 16-bit floats in pairs only.
  - instructions: [fabric.try_pullred]
    kind: earlier
    with: ["acc::*|e4m3|e5m2"]
    targets: [sm_120f, sm_121f]
    example: "sm_120f 9.4 fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes\
      .mbarrier::report::fabric.relaxed.sys.min.e4m3.sync [%b32_0], [%u32_1, %u64_2], %u32_3, [%b32_4], 4294967295"
    reason: Of this family the manual names only the a targets.
  - instructions: [fabric.try_pullred]
    kind: undefined
    with: [acc::f32, "e4m3|e5m2"]
    example: "sm_100a 9.4 fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes\
      .mbarrier::report::fabric.relaxed.sys.add.acc::f32.e4m3.sync [%b32_0], [%u32_1, %u64_2], %u32_3, [%b32_4],
      4294967295"
    reason: The manual adds 8-bit floats with .acc::f16 only.
  - instructions: ["fabric.*.tensor"]
    kind: manual_only
    with: [tiled]
    example: "sm_107a 9.4 fabric.try_get.async.tensor.1d.shared::cta.tiled.mbarrier::complete_tx::bytes\
      .mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%b32_0], [%b64_1, %u32_2, %u64_3, {%s32_4}],
      [%b32_5]"
    reason: The manual's syntax has .tiled. The assembler and most of the manual's examples have .tile.
  - instructions: ["fabric.*.tensor"]
    kind: manual_only
    with: [l2::cache_hint]
    example: "sm_107a 9.4 fabric.try_get.async.tensor.1d.shared::cta.mbarrier::complete_tx::bytes\
      .mbarrier::report::fabric.l2::cache_hint.override::global_address.relaxed.sys.b128 [%b32_0], [%b64_1, %u32_2,
      %u64_3, {%s32_4}], [%b32_5], %b64_6"
    reason: The manual's syntax has a small l here. The assembler has .L2::cache_hint, as everywhere else.
  - instructions: [fabric.try_red.async.tensor]
    kind: manual_only
    example: "sm_107a 9.4 fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B\
      .mbarrier::report::fabric.override::global_address.relaxed.sys.add.u32 [%b64_0, %u32_1, %u64_2, {%s32_3}],
      [%b32_4], %u32_5, [%b32_6]"
    reason: >-
      The manual's syntax ends in a type. Its examples and the assembler have none, since the tensor map gives it.
  - instructions: [mma]
    kind: undefined
    with: ["s4|u4", "b1|bf16|tf32|bf16x2"]
    example: >-
      sm_90 8.0 mma.sync.aligned.m8n8k32.row.col.s32.s4.u4.s32.b1 {%s32_0, %s32_1}, {%b32_2}, {%b32_3}, {%s32_4, %s32_5}
    reason: The assembler takes one of these types after a full list for 4-bit integers, too.
  - instructions: [mma]
    kind: undefined
    with: ["kind::mx*"]
    without: [block_scale]
    example: >-
      sm_120a 8.8 mma.sync.aligned.m16n8k32.row.col.kind::mxf4.f16.e4m3.e4m3.f16 {%b32_0, %b32_1}, {%b32_2, %b32_3,
      %b32_4, %b32_5}, {%b32_6, %b32_7}, {%b32_8, %b32_9}
    reason: The manual has these kinds with .block_scale only.
  - instructions: [mma]
    kind: earlier
    with: [sp::ordered_metadata, kind::f8f6f4, f32]
    without: ["e3m2|e2m3|e2m1"]
    targets: [sm_100a, sm_100f, sm_101a, sm_101f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f]
    example: >-
      sm_100a 8.8 mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e4m3.f32 {%f32_0, %f32_1,
      %f32_2, %f32_3}, {%b32_4, %b32_5, %b32_6, %b32_7}, {%b32_8, %b32_9, %b32_10, %b32_11}, {%f32_12, %f32_13, %f32_14,
      %f32_15}, %b32_16, 0
    reason: >-
      The manual has a sparse .kind on the sm_120f family only; with 8-bit types the assembler takes it on two more.
  - instructions: [fabric.try_get, fabric.try_put, fabric.try_red]
    kind: earlier
    with: ["L2::cache_hint"]
    example: >-
      sm_121a 9.3
      fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.b128
      [%b32_0], [%u32_1, %u64_2], %u32_3, [%b32_4], %b64_5
    reason: The manual has the cache hint from ISA 9.4.

  # ==== On scalar instructions and special registers.

  # Several instructions.
  - instructions: [cvt, ld, st, mov, rcp, rsqrt, selp, set, setp, slct, sqrt]
    kind: earlier
    with: [f64]
    targets: [sm_10..sm_12]
    example: sm_10 8.8 mov.f64 %f64_0, %f64_1
    reason: The manual asks for sm_13 for .f64; the assembler takes it on older targets too.
  - instructions: [cvt, set, setp, slct]
    kind: manual_only
    with: [ftz]
    example: sm_10 1.3 setp.eq.ftz.f32 %pred_0, %f32_1, %f32_2
    reason: The manual gives .ftz no version here; the assembler wants ISA 1.4, and for some pairs of types in cvt 1.5.
  - instructions: [cos, cvt, cvt.pack, ex2, lg2, rcp, rsqrt, set, setp, sin, sqrt, tanh]
    kind: undefined
    with: [pred]
    example: sm_90 8.0 tanh.approx.f32.pred %f32_0, %f32_1
    reason: The assembler passes over a .pred after the types.

  # Floating point.
  - instructions: [rcp]
    kind: undefined
    with: [rn|rz|rm|rp, ftz, f64]
    example: sm_90 8.0 rcp.rn.ftz.f64 %f64_0, %f64_1
    reason: The manual has .ftz.f64 only with .approx.
  - instructions: [sqrt]
    kind: earlier
    with: [rn, f64]
    targets: [sm_13]
    example: sm_13 1.3 sqrt.rn.f64 %f64_0, %f64_1
    reason: The manual brings in the rounding modifier with ISA 1.4.
  - instructions: [rcp]
    kind: manual_only
    with: [f64]
    example: sm_13 1.3 rcp.f64 %f64_0, %f64_1
    reason: Before ISA 1.4 the manual takes this for rcp.rn.f64. The assembler takes it for .approx, and asks for .ftz.
  - instructions: [testp]
    kind: undefined
    without: [finite|infinite|number|notanumber|normal|subnormal]
    example: sm_90 8.0 testp.f32 %pred_0, %f32_1
    reason: The manual always names the class to test for.

  # Comparison.
  - instructions: [set]
    kind: undefined
    with: [lo|ls|hi|hs, f16|bf16]
    example: sm_90 8.0 set.lo.f16.u16 %b16_0, %u16_1, %u16_2
    reason: The manual lists no unsigned comparisons for a half-precision result.
  - instructions: [set]
    kind: manual_only
    with: [ftz, f16, "b16|b32|b64|u*|s*|f64"]
    example: sm_90 8.0 set.eq.ftz.f16.f64 %b16_0, %f64_1, %f64_2
    reason: The manual's syntax has .ftz with an .f16 result from any source; the assembler wants .f16 or .f32.
  - instructions: [set]
    kind: manual_only
    with: [f16|bf16, "b16|b32|b64|u*|s*"]
    example: sm_90 8.0 set.equ.f16.s32 %b16_0, %s32_1, %s32_2
    reason: >-
      For a half-precision result the manual lets any comparison meet any source; the assembler keeps the unordered
      ones to floating point, and bits to .eq and .ne.
  - instructions: [set]
    kind: relied_on
    with: [bf16]
    example: sm_90 8.0 set.nan.bf16.bf16 %b16_0, %b16_1, %b16_2
    reason: The manual's syntax lacks .bf16.bf16, which CUDA's headers use.

  # mov.
  - instructions: [mov]
    kind: relied_on
    with: [b128]
    example: sm_70 8.3 mov.b128 %b128_0, %b128_1
    reason: The manual has .b128 only for packing and unpacking, but libcu++ also copies with it.
  - instructions: [mov]
    kind: manual_only
    with: [u32|u64]
    example: sm_20 2.0 mov.u32 %u32_0, f00
    reason: The manual gives a function's address no version under mov; the assembler wants ISA 2.1.

  # cvt.
  - instructions: [cvt]
    kind: relied_on
    with: [f16, bf16]
    without: [rn|rz|rm|rp]
    example: sm_90 8.0 cvt.bf16.f16 %b16_0, %b16_1
    reason: The manual wants rounding wherever precision is lost; real code leaves it out between .f16 and .bf16.
  - instructions: [cvt]
    kind: relied_on
    with: [rn, f32, bf16]
    example: sm_90 8.0 cvt.rn.f32.bf16 %f32_0, %b16_1
    reason: The manual forbids rounding where the result is exact; real code widens .bf16 with .rn.
  - instructions: [cvt]
    kind: undefined
    with: [rz|rm|rp, f32, bf16]
    without: [relu|satfinite|pzo|sat]
    example: sm_90 8.0 cvt.rz.f32.bf16 %f32_0, %b16_1
    reason: The manual forbids rounding where the result is exact, as it is from .bf16 to .f32.
  - instructions: [cvt]
    kind: relied_on
    with: [rn|rz|rm|rp, f64, bf16]
    example: sm_90 8.0 cvt.rp.f64.bf16 %f64_0, %b16_1
    reason: The manual forbids rounding where the result is exact, but one of its examples rounds .bf16 to .f64.
  - instructions: [cvt]
    kind: earlier
    with: [ftz, f32, bf16]
    targets: [sm_80..sm_89]
    assemblers: {before: 9.0}
    example: sm_80 8.0 cvt.ftz.f32.bf16 %f32_0, %b16_1
    reason: The manual asks for sm_90 for .ftz from .bf16 to .f32.
  - instructions: [cvt]
    kind: earlier
    with: [rn, e2m1x2, f16x2, satfinite]
    assemblers: {from: 9.0, before: 9.1}
    example: sm_100a 9.0 cvt.rn.satfinite.e2m1x2.f16x2 %b8_0, %b32_1
    reason: The manual brings in .e2m1x2 from .f16x2 with ISA 9.1.
  - instructions: [cvt]
    kind: undefined
    with: [ue8m0x4, f32]
    assemblers: {before: 9.2}
    example: sm_100a 8.8 cvt.rn.ue8m0x4.f32 %b32_0, %f32_1, %f32_2
    reason: The manual has no conversion to .ue8m0x4.
  - instructions: [cvt]
    kind: undefined
    with: [e2m1p4x4, f32]
    assemblers: {from: 9.4}
    example: sm_100a 9.4 cvt.rn.e2m1p4x4.f32 %b32_0, %f32_1, %f32_2
    reason: The manual has no conversion to .e2m1p4x4.
  - instructions: [cvt]
    kind: undefined
    with: [pzo, rm|rp|ftz, f16|bf16, f32]
    example: sm_107a 9.4 cvt.rm.pzo.bf16.f32 %b16_0, %f32_1
    reason: The manual's syntax has .pzo only with .rn or .rz, and without .ftz.
  - instructions: [cvt]
    kind: manual_only
    with: [sat, bf16]
    example: sm_90 8.0 cvt.sat.f32.bf16 %f32_0, %b16_1
    reason: The manual allows .sat from .bf16; the assembler refuses it.
  - instructions: [cvt]
    kind: manual_only
    with: [satfinite, f16]
    example: sm_62 8.1 cvt.rn.satfinite.f16.f32 %b16_0, %f32_1
    reason: The manual gives .satfinite.f16 no target; the assembler wants sm_70.
  - instructions: [cvt]
    kind: manual_only
    with: [u8|s8, bf16]
    example: sm_90 8.0 cvt.rni.u8.bf16 %u16_0, %b16_1
    reason: The manual lets the 8-bit operand lie in a wider register; next to .bf16, the assembler does not.
  - instructions: [cvt]
    kind: manual_only
    with: [e2m1x2]
    example: sm_100a 8.8 cvt.rn.f16x2.e2m1x2 %b32_0, %b16_1
    reason: The manual lets an .e2m1x2 operand lie in a wider register; the assembler does not.
  - instructions: [cvt]
    kind: manual_only
    with: [relu, ue8m0x2]
    example: sm_100a 8.8 cvt.rz.relu.ue8m0x2.bf16x2 %b16_0, %b32_1
    reason: The manual's version notes name .relu with .ue8m0x2; its syntax and the assembler do not.
  - instructions: [cvt]
    kind: manual_only
    with: [rz, s2f6x2]
    example: sm_100a 9.4 cvt.rz.satfinite.s2f6x2.f32 %b16_0, %f32_1, %f32_2
    reason: The manual sets no limit on .rz to .s2f6x2; the assembler wants sm_107f, as for the other narrow pairs.

  # Special registers.
  - instructions: ["%tid*", "%ntid*", "%ctaid*", "%nctaid*"]
    kind: earlier
    targets: [sm_10..sm_13]
    example: sm_10 1.5 mov.u32 %u32_0, %tid.x
    reason: Before ISA 2.0 the manual gives these 16-bit components; the assembler lets mov.u32 read them.
  - instructions: ["%gridid"]
    kind: earlier
    targets: [sm_10..sm_20]
    example: sm_20 2.3 mov.u64 %u64_0, %gridid
    reason: The manual widens it to 64 bits in ISA 3.0.
  - instructions: ["%envreg*"]
    kind: earlier
    targets: [sm_10..sm_20]
    example: sm_20 2.0 mov.b32 %b32_0, %envreg0
    reason: The manual brings them in with ISA 2.1.

  # ==== On synchronization.

  - instructions: [atom]
    kind: earlier
    with: [global, "*32"]
    targets: [sm_11]
    example: sm_11 1.0 atom.global.add.u32 %u32_0, [%b64_1], %u32_2
    reason: The manual introduces atom in ISA 1.1.
  - instructions: [atom, red]
    kind: earlier
    with: [shared::cta]
    targets: [sm_12..sm_20]
    example: sm_20 8.8 red.shared::cta.add.u32 [%b32_0], %u32_1
    reason: The manual asks for sm_30 with .shared::cta.
  - instructions: [atom, red]
    kind: manual_only
    with: [L2::cache_hint]
    without: [cache_policy]
    example: sm_90 8.8 red.global.add.L2::cache_hint.u32 [%b64_0], %u32_1
    reason: The manual lets the hint stand without a policy.
  - instructions: [atom, red]
    kind: undefined
    with: [pred]
    example: sm_90 8.8 red.and.b32.pred [%b64_0], %b32_1
    reason: The assembler lets .pred follow the type.
  - instructions: [red]
    kind: manual_only
    with: [acquire]
    example: sm_90 8.8 red.acquire.sys.global.add.u32 [%b64_0], %u32_1
    reason: An example in the manual has .acquire, although its syntax does not.

  - instructions: [red.async]
    kind: undefined
    with: [release, "inc|dec|min|max"]
    example: sm_100a 8.8 red.async.release.gpu.max.u32 [%b64_0], %u32_1
    reason: The manual has only .add with .release.
  - instructions: [red.async]
    kind: undefined
    with: [relaxed, "gpu|sys"]
    example: sm_100a 8.8 red.async.relaxed.gpu.add.u32 [%b64_0], %u32_1
    reason: The manual has .relaxed only at cluster scope, with an mbarrier.
  - instructions: [red.async]
    kind: undefined
    with: [relaxed, add, s64]
    example: sm_100a 8.8 red.async.relaxed.cluster.mbarrier::complete_tx::bytes.add.s64 [%b64_0], %s64_1, [%b64_2]
    reason: The manual has .s64 only with .release.
  - instructions: [red.async]
    kind: manual_only
    with: [relaxed]
    without: [mbarrier::complete_tx::bytes]
    example: sm_90 8.8 red.async.relaxed.cluster.shared::cluster.add.u32 [%b32_0], %u32_1, [%b32_2]
    reason: The manual's text gives the completion mechanism a default, although its syntax demands it.

  - instructions: [bar]
    kind: earlier
    with: [sync]
    without: [cta]
    targets: [sm_10..sm_13]
    example: sm_10 8.8 bar.sync %u32_0, %u32_1
    reason: The manual has neither register operands nor a thread count before sm_20.
  - instructions: [bar]
    kind: manual_only
    with: [cta, sync]
    targets: [sm_10..sm_13]
    example: sm_13 8.8 bar.cta.sync 0
    reason: The manual allows .cta before sm_20.
  - instructions: [bar]
    kind: undefined
    with: ["all|any"]
    example: sm_90 8.8 bar.sync.any 0
    reason: The assembler lets these modes of vote stand on a barrier.
  - instructions: [barrier.cluster]
    kind: undefined
    with: ["wait::ld|wait::st"]
    example: sm_100a 8.8 barrier.cluster.wait::ld
    reason: The assembler takes the words of tcgen05.wait in the place of .wait.
  - instructions: [membar]
    kind: manual_only
    with: [async]
    assemblers: {before: 9.4}
    example: sm_90 8.8 membar.proxy.async
    reason: The manual gives membar.proxy every kind of proxy, but .async assembles only from ISA 9.4 on.
  - instructions: [membar]
    kind: manual_only
    with: [async, "global|shared::*"]
    example: sm_90 8.8 membar.proxy.async.global
    reason: The manual gives membar.proxy the state spaces of fence.proxy.async.
  - instructions: [fence]
    kind: manual_only
    with: [async, "cta|cluster|gpu|sys"]
    example: sm_90 8.8 fence.proxy.async.release.sys
    reason: The manual's syntax gives any two-way proxy fence a scope; only .alias takes one.
  - instructions: [fence]
    kind: manual_only
    with: [alias, "cta|cluster|gpu|sys"]
    assemblers: {from: 9.4}
    example: sm_90 9.4 fence.proxy.alias.release.gpu
    reason: The manual's syntax gives .alias any scope and ordering; it takes only .acquire or .release, with .sys.
  - instructions: [fence]
    kind: undefined
    with: ["mbarrier_init|alias|async|tensormap::generic", "sync_restrict::*"]
    example: sm_90 8.8 fence.proxy.async.sync_restrict::shared::cta
    reason: The manual has .sync_restrict only on a plain fence and with .async::generic.
  - instructions: [fence]
    kind: undefined
    with: ["*::generic|*::fabric", "global|shared|shared::*"]
    example: sm_90 8.8 fence.proxy.tensormap::generic.release.gpu.global
    reason: The manual has no state space on a one-way proxy fence.
  - instructions: [fence]
    kind: undefined
    with: ["*::generic|*::fabric", acq_rel]
    assemblers: {from: 9.3}
    example: sm_90 9.4 fence.proxy.tensormap::generic.acq_rel.gpu
    reason: The manual has a one-way proxy fence either acquire or release.

  - instructions: [mbarrier.test_wait, mbarrier.try_wait]
    kind: manual_only
    with: [report_predicate]
    example: sm_90 9.4 mbarrier.test_wait.phase_type::primary.acquire.b64 %pred_0|%pred_1, [%b64_2], %b64_3
    reason: The manual's syntax with a report lets an ordering or a scope stand alone, although its text does not.
  - instructions: [mbarrier.check_layout]
    kind: undefined
    with: ["shared|cta|cluster|gpu|sys"]
    example: sm_90 9.4 mbarrier.check_layout.layout::v0.shared.b64 %pred_0, [%b32_1]
    reason: The manual has no scope here, and spells the state space only as .shared::cta.

  - instructions: [clusterlaunchcontrol.query_cancel]
    kind: manual_only
    with: [get_first_ctaid]
    without: [v4]
    example: sm_100 8.8 clusterlaunchcontrol.query_cancel.get_first_ctaid.b32.b128 %b32_0, %b128_1
    reason: The manual's syntax lets a scalar query leave out its dimension.

  - instructions: [fence]
    kind: earlier
    with: ["acquire|release"]
    without: [proxy, mbarrier_init, "sync_restrict::*"]
    targets: [sm_70..sm_90a]
    assemblers: {before: 9.2}
    example: sm_70 8.8 fence.acquire.cta
    reason: The manual asks for ISA 8.6 and sm_90 with .acquire or .release.
  - instructions: [red.async]
    kind: undefined
    with: [mmio, gpu]
    assemblers: {before: 9.2}
    example: sm_100a 8.8 red.async.mmio.release.gpu.add.u32 [%b64_0], %u32_1
    reason: The manual has .mmio only with .sys.
  - instructions: [vote, vote.sync]
    kind: undefined
    with: [pred]
    without: ["all|any|uni|ballot"]
    assemblers: {before: 9.0}
    example: sm_90 8.8 vote.sync.pred %pred_0, %pred_1, %b32_2
    reason: The manual demands a mode.
  - instructions: [atom]
    kind: manual_only
    with: ["bf16|bf16x2"]
    assemblers: {before: 9.3}
    example: sm_90 7.8 atom.add.noftz.bf16 _, [%b64_1], %b16_2
    reason: The manual allows a sink for the result with every type. With these, older assemblers crash.

  # ==== On tensor memory.

  - instructions: [tcgen05.mma]
    kind: relied_on
    with: ["scale_vec::*"]
    targets: [sm_101a, sm_103a, sm_110a]
    example: >-
      sm_110a 9.0 tcgen05.mma.cta_group::1.kind::mxf4.block_scale.scale_vec::2X
      [%b32_0], %u64_1, %u64_2, %u32_3, [%b32_4], [%b32_5], %pred_6
    reason: >-
      The manual has .scale_vec on sm_100a only. cuda::ptx also offers it on sm_103a and sm_110a, and ThunderKittens
      uses it on sm_103a.
  - instructions: [tcgen05.mma]
    kind: earlier
    with: ["scale_vec::*"]
    targets: [sm_107a]
    example: >-
      sm_107a 9.4 tcgen05.mma.cta_group::1.kind::mxf4.block_scale.scale_vec::2X
      [%b32_0], %u64_1, %u64_2, %u32_3, [%b32_4], [%b32_5], %pred_6
    reason: The manual does not have .scale_vec on this target, where .block16 and .block32 take its place.
  - instructions: [tcgen05.mma]
    kind: undefined
    with: ["scale_vec::*", "collector::b::*"]
    targets: [sm_107a]
    example: >-
      sm_107a 9.4 tcgen05.mma.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::b::fill
      [%b32_0], %u64_1, %u64_2, %u32_3, [%b32_4], [%b32_5], %pred_6
    reason: The manual has no target with both .scale_vec and a collector for B.
  - instructions: [tcgen05.cp, tcgen05.ld, tcgen05.st]
    kind: undefined
    with: ["row|col"]
    example: sm_100a 8.6 tcgen05.cp.cta_group::1.128x256b.row [%b32_0], %u64_1
    reason: The manual gives these instructions no layout.
  - instructions: [tcgen05.mma]
    kind: refused
    with: [block_scale]
    without: ["scale_vec::*|block16|block32"]
    targets: [sm_100a, sm_101a]
    assemblers: {from: 8.8, before: 9.2}
    example: >-
      sm_100a 8.6 tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale
      [%b32_0], %u64_1, %u64_2, %u32_3, [%b32_4], [%b32_5], %pred_6
    reason: These assemblers fill in .block32 as the default, and then refuse that word before ISA 8.8.
  - instructions: [tcgen05.mma]
    kind: manual_only
    with: [sp, kind::ti16, "collector::b::*"]
    example: >-
      sm_107a 9.4 tcgen05.mma.sp.cta_group::1.kind::ti16.collector::b::fill
      [%b32_0], %u64_1, %u64_2, %u32_3, %pred_4
    reason: The manual's syntax leaves out the sparsity metadata here; the assembler needs it, as for every other .sp.
  - instructions: [tcgen05.mma]
    kind: manual_only
    with: [kind::mxf8f6f4]
    without: [block_scale]
    example: >-
      sm_100a 8.6 tcgen05.mma.cta_group::1.kind::mxf8f6f4
      [%b32_0], [%b32_1], %u64_2, %u32_3, [%b32_4], [%b32_5], %pred_6
    reason: The manual's examples leave out .block_scale; its syntax and the assembler need it.
  - instructions: [tcgen05.commit]
    kind: manual_only
    with: ["multicast::*"]
    without: [cta_mask]
    example: >-
      sm_107a 9.4 tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.multicast::cluster::32b.b64 [%b32_0]
    reason: The manual's syntax and one example have a multicast without a mask; the assembler needs one.

  # ==== On textures, surfaces, video and control flow.

  # Textures.
  - instructions: [tex, tld4]
    kind: undefined
    with: [uni]
    example: sm_90 7.8 tex.uni.1d.v4.f32.s32 {%f32_0, %f32_1, %f32_2, %f32_3}, [%u64_4, {%s32_5}]
    reason: The manual has .uni on branches, calls and returns only.
  - instructions: [tex]
    kind: manual_only
    with: ["1d|2d"]
    example: sm_10 1.0 tex.1d.v4.f32.s32 {%f32_0, %f32_1, %f32_2, %f32_3}, [a_texture, {%s32_4}]
    reason: The manual has these from ISA 1.0. Before 1.2 the assembler refuses a vector of one or two coordinates.
  - instructions: [txq]
    kind: undefined
    with: [memory_layout]
    example: sm_90 7.8 txq.memory_layout.b32 %u32_0, [%u64_1]
    reason: The manual has this query for surfaces only.

  # Surfaces.
  - instructions: [suld, sust]
    kind: earlier
    with: ["clamp|zero"]
    targets: [sm_10..sm_13]
    example: sm_10 2.0 suld.b.1d.b8.zero %b8_0, [a_surface, {%s32_1}]
    reason: The manual has only .trap on these targets.
  - instructions: [sured]
    kind: manual_only
    with: [3d]
    example: sm_20 2.0 sured.b.add.3d.u32.trap [a_surface, {%s32_0, %s32_1, %s32_2, %s32_3}], %u32_4
    reason: The manual gives .3d no version of its own here; the assembler asks for ISA 3.0, as for suld and sust.
  - instructions: [suld, sust, sured]
    kind: undefined
    with: [4d]
    example: sm_90 7.8 suld.b.4d.b8.trap %b8_0, [%u64_1, {%s32_2}]
    reason: The manual has no surface of four dimensions.
  - instructions: [suld, sust]
    kind: manual_only
    with: [v4, b64]
    example: sm_90 7.8 suld.b.1d.v4.b64.trap {%b64_0, %b64_1, %b64_2, %b64_3}, [%u64_4, {%s32_5}]
    reason: The manual's syntax has every vector of every type, but the assembler stops at 128 bits.
  - instructions: [suld, sust]
    kind: manual_only
    without: ["trap|clamp|zero"]
    example: sm_90 7.8 suld.b.a1d.v2.b32 {%b32_0, %b32_1}, [%u64_2, {%s32_3, %s32_4}]
    reason: Some of the manual's examples name no clamping mode. Its syntax and the assembler require one.
  - instructions: [sust]
    kind: undefined
    with: [p, "wb|cg|cs|wt"]
    example: sm_90 7.8 sust.p.1d.cg.b32.trap [%u64_0, {%s32_1}], %b32_2
    reason: The manual has cache operators for sust.b only.
  - instructions: [sust]
    kind: relied_on
    with: [p, "a1d|a2d"]
    example: sm_30 4.1 sust.p.a1d.b32.trap [%u64_0, {%s32_1, %s32_2}], %b32_3
    reason: >-
      The manual has no formatted store to a layered surface, but LLVM emits it. The spec has the version and the
      target that the assembler asks for.
  - instructions: [sured]
    kind: manual_only
    with: [p, u32]
    example: sm_90 7.8 sured.p.min.1d.u32.trap [%u64_0, {%s32_1}], %u32_2
    reason: One of the manual's examples has this type. Its syntax and the assembler have only .b32 and .b64.

  # Video.
  - instructions: [vset, vset2, vset4]
    kind: undefined
    with: ["lo|ls|hi|hs"]
    example: sm_90 7.8 vset.u32.u32.hi %u32_0, %u32_1, %u32_2
    reason: The manual does not give these instructions the unsigned names of the comparisons.
  - instructions: [vset4]
    kind: manual_only
    with: [max]
    example: sm_90 7.8 vset4.u32.u32.ne.max %u32_0, %u32_1, %u32_2, %u32_3
    reason: One of the manual's examples has .max. Its syntax and the assembler have only .add.

  # Miscellaneous.
  - instructions: [nanosleep]
    kind: earlier
    targets: [sm_70, sm_72]
    example: sm_70 6.2 nanosleep.u32 %u32_0
    reason: The manual introduces it in PTX ISA 6.3, and the assembler in 6.2.
  - instructions: [setmaxnreg]
    kind: undefined
    with: [s32]
    example: sm_90a 8.0 setmaxnreg.dec.sync.aligned.s32 24
    reason: The manual has only .u32.
