# Where the manual and the assembler disagree on scalar instructions and special registers.
disagreements:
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
