# Where the manual and the assembler disagree on bulk copies.
disagreements:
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
