# Where the manual and the assembler disagree on tensor memory.
disagreements:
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
