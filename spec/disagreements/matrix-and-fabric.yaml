# Where the manual and the assembler disagree on matrices and fabric.
disagreements:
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
