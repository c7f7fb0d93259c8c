# Where the manual and the assembler disagree on data movement.
disagreements:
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
