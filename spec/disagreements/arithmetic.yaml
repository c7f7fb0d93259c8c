# Where the manual and the assembler disagree on arithmetic.
disagreements:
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
