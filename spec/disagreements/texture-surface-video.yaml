# Where the manual and the assembler disagree on textures, surfaces, video and control flow.
disagreements:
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
