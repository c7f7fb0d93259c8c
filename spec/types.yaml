# How a value travels between C++ and an instruction. Inline asm has constraints for five kinds of
# register; any other value goes through a scratch register. In the PTX lines, `{name}` is the scratch
# register, and `{0}` and `{1}` are the registers that C++ holds.
carriers:
  h: {constraint: h, cpp: unsigned short}
  r: {constraint: r, cpp: unsigned}
  l: {constraint: l, cpp: unsigned long long}
  f: {constraint: f, cpp: float}
  d: {constraint: d, cpp: double}
  p:
    constraint: r
    cpp: unsigned
    scratch: pred
    before: "setp.ne.b32 {name}, {0}, 0;"
    after: "selp.b32 {0}, 1, 0, {name};"
  b:
    constraint: h
    cpp: unsigned short
    scratch: b8
    before: "cvt.u8.u16 {name}, {0};"
    after: "cvt.u16.u8 {0}, {name};"
    # Where an instruction takes a wider register. A result is then extended to 32 bits, which later code can use as it is.
    wider: h
    wider_result: r
  q:
    constraint: l
    cpp: unsigned long long
    parts: 2
    scratch: b128
    before: "mov.b128 {name}, {{0}, {1}};"
    after: "mov.b128 {{0}, {1}}, {name};"
  # The compiler may put an `add.cc` of its own between any two statements, so no call leaves a carry
  # in the flag: the flag is set from a value just before the instruction, and saved just after it.
  c:
    constraint: r
    cpp: unsigned
    scratch: b32
    before: "add.cc.u32 {name}, {0}, 0xffffffff;"
    after: "addc.u32 {0}, 0, 0;"
    implicit: true
  # The same for a borrow. Subtracting it from 0 leaves 0 or -1, so its lowest bit is kept.
  w:
    constraint: r
    cpp: unsigned
    scratch: b32
    before: "sub.cc.u32 {name}, 0, {0};"
    after: "subc.u32 {0}, 0, 0; and.b32 {0}, {0}, 1;"
    implicit: true

# The types of registers and of their elements. `packed` is the register that holds a matrix fragment
# of the type, and `cpp` is the type's name in CUDA C++.
types:
  pred: {kind: predicate, bits: 1, carrier: p, cpp: bool}
  carry: {kind: flag, bits: 32, carrier: c, cpp: unsigned}
  borrow: {kind: flag, bits: 32, carrier: w, cpp: unsigned}

  b1: {kind: bits, bits: 1, packed: b32}
  b8: {kind: bits, bits: 8, carrier: b, cpp: unsigned char}
  b16: {kind: bits, bits: 16, carrier: h, cpp: unsigned short}
  b32: {kind: bits, bits: 32, carrier: r, cpp: unsigned}
  b64: {kind: bits, bits: 64, carrier: l, cpp: unsigned long long}
  b128: {kind: bits, bits: 128, carrier: q, cpp: bits128}
  b1024: {kind: bits, bits: 1024}

  u2: {kind: unsigned, bits: 2, packed: b32}
  u4: {kind: unsigned, bits: 4, packed: b32}
  u8: {kind: unsigned, bits: 8, carrier: b, cpp: unsigned char, packed: u8x4}
  u16: {kind: unsigned, bits: 16, carrier: h, cpp: unsigned short}
  u32: {kind: unsigned, bits: 32, carrier: r, cpp: unsigned}
  u64: {kind: unsigned, bits: 64, carrier: l, cpp: unsigned long long}

  s2: {kind: signed, bits: 2, packed: b32}
  s4: {kind: signed, bits: 4, packed: b32}
  s8: {kind: signed, bits: 8, carrier: b, cpp: signed char, packed: s8x4}
  s16: {kind: signed, bits: 16, carrier: h, cpp: short}
  s32: {kind: signed, bits: 32, carrier: r, cpp: int}
  s64: {kind: signed, bits: 64, carrier: l, cpp: long long}

  f32: {kind: float, bits: 32, carrier: f, cpp: float}
  f64: {kind: float, bits: 64, carrier: d, cpp: double}

  f16: {kind: narrow, bits: 16, carrier: h, cpp: __half, packed: f16x2}
  bf16: {kind: narrow, bits: 16, carrier: h, cpp: __nv_bfloat16, packed: bf16x2}
  tf32: {kind: narrow, bits: 32, carrier: r, cpp: float}
  e4m3: {kind: narrow, bits: 8, carrier: b, cpp: __nv_fp8_e4m3, packed: e4m3x4}
  e5m2: {kind: narrow, bits: 8, carrier: b, cpp: __nv_fp8_e5m2, packed: e5m2x4}
  ue8m0: {kind: narrow, bits: 8, carrier: b, cpp: __nv_fp8_e8m0, packed: ue8m0x4}
  ue4m3: {kind: narrow, bits: 7, packed: b32}
  e2m3: {kind: narrow, bits: 6, packed: e2m3x4}
  e3m2: {kind: narrow, bits: 6, packed: e3m2x4}
  e2m1: {kind: narrow, bits: 4, packed: b32}

  u8x4: {kind: packed, bits: 32, carrier: r}
  s8x4: {kind: packed, bits: 32, carrier: r}
  u16x2: {kind: packed, bits: 32, carrier: r}
  s16x2: {kind: packed, bits: 32, carrier: r}
  f16x2: {kind: packed, bits: 32, carrier: r, cpp: __half2}
  bf16x2: {kind: packed, bits: 32, carrier: r, cpp: __nv_bfloat162}
  f32x2: {kind: packed, bits: 64, carrier: l, cpp: float2}
  e4m3x2: {kind: packed, bits: 16, carrier: h, cpp: __nv_fp8x2_e4m3}
  e5m2x2: {kind: packed, bits: 16, carrier: h, cpp: __nv_fp8x2_e5m2}
  ue8m0x2: {kind: packed, bits: 16, carrier: h, cpp: __nv_fp8x2_e8m0}
  ue5m3x2: {kind: packed, bits: 16, carrier: h}
  s2f6x2: {kind: packed, bits: 16, carrier: h}
  e2m3x2: {kind: packed, bits: 16, carrier: h, cpp: __nv_fp6x2_e2m3}
  e3m2x2: {kind: packed, bits: 16, carrier: h, cpp: __nv_fp6x2_e3m2}
  e2m1x2: {kind: packed, bits: 8, carrier: b, cpp: __nv_fp4x2_e2m1}
  e4m3x4: {kind: packed, bits: 32, carrier: r, cpp: __nv_fp8x4_e4m3}
  e5m2x4: {kind: packed, bits: 32, carrier: r, cpp: __nv_fp8x4_e5m2}
  ue8m0x4: {kind: packed, bits: 32, carrier: r, cpp: __nv_fp8x4_e8m0}
  e2m3x4: {kind: packed, bits: 32, carrier: r, cpp: __nv_fp6x4_e2m3}
  e3m2x4: {kind: packed, bits: 32, carrier: r, cpp: __nv_fp6x4_e3m2}
  e2m1x4: {kind: packed, bits: 16, carrier: h, cpp: __nv_fp4x4_e2m1}
  e2m1p4x4: {kind: packed, bits: 32, carrier: r}
