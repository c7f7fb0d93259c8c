// Integer, floating-point, conversion and video instructions.

PAIR(invariant_div, (float* p, float a, float b, int n), (p, a, b, n)) {
#pragma unroll 1
  for (int i = threadIdx.x; i < n; i += 32) {
    float q;
    if constexpr (calls) q = ptx::div<dot::rn>(a, b);
    else asm("div.rn.f32 %0, %1, %2;" : "=f"(q) : "f"(a), "f"(b));
    p[i] *= q;
  }
}

PAIR(invariant_sqrt_and_rem, (double* p, double a, u32 b, u32 c, int n), (p, a, b, c, n)) {
#pragma unroll 1
  for (int i = threadIdx.x; i < n; i += 32) {
    double root;
    u32 rest;
    if constexpr (calls) {
      root = ptx::sqrt<dot::rn>(a);
      rest = ptx::rem(b, c);
    } else {
      asm("sqrt.rn.f64 %0, %1;" : "=d"(root) : "d"(a));
      asm("rem.u32 %0, %1, %2;" : "=r"(rest) : "r"(b), "r"(c));
    }
    p[i + rest] *= root;
  }
}

PAIR(invariant_cheap, (float* p, float a, float b, int n), (p, a, b, n)) {
  for (int i = threadIdx.x; i < n; i += 32) {
    float scale;
    if constexpr (calls) {
      scale = ptx::ex2<dot::approx, dot::ftz>(ptx::fma<dot::rz>(a, b, a));
    } else {
      asm("fma.rz.f32 %0, %1, %2, %1;" : "=f"(scale) : "f"(a), "f"(b));
      asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(scale));
    }
    p[i] *= scale;
  }
}

PAIR(add_128, (uint4* p), (p)) {
  const uint4 a = p[threadIdx.x], b = p[threadIdx.x + 32];
  uint4 d;
  if constexpr (calls) {
    const auto x = ptx::add<dot::cc>(a.x, b.x);
    const auto y = ptx::addc<dot::cc>(a.y, b.y, x.carry);
    const auto z = ptx::addc<dot::cc>(a.z, b.z, y.carry);
    d = {x.d, y.d, z.d, ptx::addc(a.w, b.w, z.carry)};
  } else {
    asm("add.cc.u32 %0, %4, %8; addc.cc.u32 %1, %5, %9; addc.cc.u32 %2, %6, %10; addc.u32 %3, %7, %11;"
        : "=&r"(d.x), "=&r"(d.y), "=&r"(d.z), "=r"(d.w)
        : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "r"(b.x), "r"(b.y), "r"(b.z), "r"(b.w));
  }
  p[threadIdx.x] = d;
}

PAIR(multiply_add_96, (uint4* p, u32 a, u32 b), (p, a, b)) {
  uint4 c = p[threadIdx.x];
  if constexpr (calls) {
    const auto low = ptx::mad<dot::lo, dot::cc>(a, b, c.x);
    const auto high = ptx::madc<dot::hi, dot::cc>(a, b, c.y, low.carry);
    c = {low.d, high.d, ptx::addc(c.z, 0u, high.carry), c.w};
  } else {
    asm("mad.lo.cc.u32 %0, %3, %4, %0; madc.hi.cc.u32 %1, %3, %4, %1; addc.u32 %2, %2, 0;"
        : "+&r"(c.x), "+r"(c.y), "+r"(c.z) : "r"(a), "r"(b));
  }
  p[threadIdx.x] = c;
}

PAIR(bit_tricks, (u32* p, u32 b), (p, b)) {
  u32 a = p[threadIdx.x];
  if constexpr (calls) {
    a = ptx::lop3(ptx::prmt(a, b, 0x5140), 0x000f000f, 0x64006400, ptx::imm<0xea>);
    a = ptx::dp4a(a, b, ptx::bfind<dot::shiftamt>(a));
  } else {
    u32 shift;
    asm("prmt.b32 %0, %0, %1, 0x5140;" : "+r"(a) : "r"(b));
    asm("lop3.b32 %0, %0, 0x000f000f, 0x64006400, 0xea;" : "+r"(a));
    asm("bfind.shiftamt.u32 %0, %1;" : "=r"(shift) : "r"(a));
    asm("dp4a.u32.u32 %0, %0, %1, %2;" : "+r"(a) : "r"(b), "r"(shift));
  }
  p[threadIdx.x] = a;
}

PAIR(compare_and_select, (float* p, float b, float c), (p, b, c)) {
  float a = p[threadIdx.x];
  if constexpr (calls) {
    a = ptx::selp(a, c, ptx::setp<dot::ltu, dot::and_>(a, b, ptx::negated(ptx::testp<dot::infinite>(a))));
  } else {
    asm("{ .reg .pred p; testp.infinite.f32 p, %0; setp.ltu.and.f32 p, %0, %1, !p; selp.f32 %0, %0, %2, p; }"
        : "+f"(a) : "f"(b), "f"(c));
  }
  p[threadIdx.x] = a;
}

PAIR(half2_math, (__half2* p), (p)) {
  __half2 a = p[threadIdx.x], b = p[threadIdx.x + 32];
  if constexpr (calls) {
    a = ptx::fma<dot::rn, dot::relu>(ptx::tanh<dot::approx>(a), b, a);
  } else {
    u32 t, &raw = reinterpret_cast<u32&>(a);
    asm("tanh.approx.f16x2 %0, %1;" : "=r"(t) : "r"(raw));
    asm("fma.rn.relu.f16x2 %0, %1, %2, %0;" : "+r"(raw) : "r"(t), "r"(reinterpret_cast<u32&>(b)));
  }
  p[threadIdx.x] = a;
}

PAIR(float_to_half, (__half* out, const float* in), (out, in)) {
  if constexpr (calls) {
    const __half half = ptx::cvt<dot::rz, dot::f16>(in[threadIdx.x]);
    out[threadIdx.x] = half;
  } else {
    u16 raw;
    asm("cvt.rz.f16.f32 %0, %1;" : "=h"(raw) : "f"(in[threadIdx.x]));
    out[threadIdx.x] = __ushort_as_half(raw);
  }
}

PAIR(float_to_byte, (signed char* out, const float* in), (out, in)) {
  if constexpr (calls) {
    out[threadIdx.x] = ptx::cvt<dot::rni, dot::sat, dot::s8>(in[threadIdx.x]);
  } else {
    int wide;
    asm("cvt.rni.sat.s8.f32 %0, %1;" : "=r"(wide) : "f"(in[threadIdx.x]));
    out[threadIdx.x] = wide;
  }
}

PAIR(pack_fp8, (u32* out, const float4* in), (out, in)) {
  const float4 v = in[threadIdx.x];
  u32 packed;
  if constexpr (calls) {
    packed = ptx::mov<dot::b32>({ptx::cvt<dot::rn, dot::satfinite, dot::e4m3x2>(v.y, v.x),
                                 ptx::cvt<dot::rn, dot::satfinite, dot::e4m3x2>(v.w, v.z)});
  } else {
    asm("{ .reg .b16 low, high;"
        "cvt.rn.satfinite.e4m3x2.f32 low, %2, %1; cvt.rn.satfinite.e4m3x2.f32 high, %4, %3;"
        "mov.b32 %0, {low, high}; }"
        : "=r"(packed) : "f"(v.x), "f"(v.y), "f"(v.z), "f"(v.w));
  }
  out[threadIdx.x] = packed;
}

#if __CUDA_ARCH__ >= 1000
PAIR(pack_fp4, (u32* out, const float4* in), (out, in)) {
  const float4 v = in[2 * threadIdx.x], w = in[2 * threadIdx.x + 1];
  u32 packed;
  if constexpr (calls) {
    const auto pair = [](float high, float low) { return ptx::cvt<dot::rn, dot::satfinite, dot::e2m1x2>(high, low); };
    packed = ptx::mov<dot::b32>({pair(v.y, v.x), pair(v.w, v.z), pair(w.y, w.x), pair(w.w, w.z)});
  } else {
    asm("{ .reg .b8 a, b, c, d;"
        "cvt.rn.satfinite.e2m1x2.f32 a, %2, %1; cvt.rn.satfinite.e2m1x2.f32 b, %4, %3;"
        "cvt.rn.satfinite.e2m1x2.f32 c, %6, %5; cvt.rn.satfinite.e2m1x2.f32 d, %8, %7;"
        "mov.b32 %0, {a, b, c, d}; }"
        : "=r"(packed) : "f"(v.x), "f"(v.y), "f"(v.z), "f"(v.w), "f"(w.x), "f"(w.y), "f"(w.z), "f"(w.w));
  }
  out[threadIdx.x] = packed;
}

PAIR(unpack_fp4, (uint4* out, const u32* in), (out, in)) {
  u32 d[4];
  if constexpr (calls) {
    unsigned char pairs[4];
    ptx::mov<dot::b32>(pairs, in[threadIdx.x]);
    for (int i = 0; i < 4; ++i) d[i] = ptx::cvt<dot::rn, dot::f16x2, dot::e2m1x2>(pairs[i]);
  } else {
    asm("{ .reg .b8 a, b, c, d; mov.b32 {a, b, c, d}, %4;"
        "cvt.rn.f16x2.e2m1x2 %0, a; cvt.rn.f16x2.e2m1x2 %1, b; cvt.rn.f16x2.e2m1x2 %2, c; cvt.rn.f16x2.e2m1x2 %3, d; }"
        : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]) : "r"(in[threadIdx.x]));
  }
  out[threadIdx.x] = {d[0], d[1], d[2], d[3]};
}
#endif

PAIR(video, (u32* p, u32 b, u32 c), (p, b, c)) {
  u32 a = p[threadIdx.x];
  if constexpr (calls) {
    a = ptx::vabsdiff4<dot::u32, dot::add>(a, b, c);
    a = ptx::vadd<dot::u32, dot::sat>(ptx::halves<1>(), ptx::bytes<0>(a), b, c);
  } else {
    asm("vabsdiff4.u32.u32.u32.add %0, %0, %1, %2;" : "+r"(a) : "r"(b), "r"(c));
    asm("vadd.u32.u32.u32.sat %0.h1, %0.b0, %1, %2;" : "+r"(a) : "r"(b), "r"(c));
  }
  p[threadIdx.x] = a;
}
