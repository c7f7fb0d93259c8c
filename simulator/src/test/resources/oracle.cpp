// What the toolkit's host functions, and C under fesetround, give for PTX spellings.
// With no argument it lists the spellings. With two files it answers the questions in the first: each is a spelling
// and a count on a line, then three columns of that many 64-bit inputs.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>

#include <cfenv>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <string>
#include <vector>

using bits = std::uint64_t;
using std::string;
using bf16 = __nv_bfloat16;

struct Case {
  int mode;
  std::function<bits(bits, bits, bits)> apply;
};
static std::map<string, Case> cases;
static const std::map<string, int> modes = {
    {"rn", FE_TONEAREST}, {"rz", FE_TOWARDZERO}, {"rm", FE_DOWNWARD}, {"rp", FE_UPWARD}};

template <class T> T value(bits b) {
  T x;
  std::memcpy(static_cast<void*>(&x), &b, sizeof x);
  return x;
}

// C leaves the bits of a NaN open, and PTX has one canonical NaN for a float.
template <class T> bits raw(T x) {
  if constexpr (std::is_same_v<T, float>) {
    if (std::isnan(x)) return 0x7fffffff;
  }
  bits b = 0;
  std::memcpy(&b, &x, sizeof x);
  return b;
}

template <class T, class F> void define(const string& spelling, F f, int mode = FE_TONEAREST) {
  cases[spelling] = {mode, [f](bits a, bits b, bits c) { return raw(f(value<T>(a), value<T>(b), value<T>(c))); }};
}
#define OF(...) [=]([[maybe_unused]] auto a, [[maybe_unused]] auto b, [[maybe_unused]] auto c) { return __VA_ARGS__; }

float flush(float x) { return std::fpclassify(x) == FP_SUBNORMAL ? std::copysign(0.0f, x) : x; }

// A result that rounds up to the least normal number is flushed if it underflowed. x86 detects that as a GPU does.
template <class F> float without_subnormals(F f, float a, float b, float c) {
  const volatile float x = flush(a), y = flush(b), z = flush(c);
  std::feclearexcept(FE_UNDERFLOW);
  const volatile float result = f(x, y, z);
  return std::fetestexcept(FE_UNDERFLOW) ? std::copysign(0.0f, result) : flush(result);
}

float saturate(float x) { return x > 0 ? std::fmin(x, 1.0f) : 0.0f; }
float relu(float x) { return x > 0 || std::isnan(x) ? x : 0.0f; }

template <class F> void ieee(const string& name, bool saturates, F f) {
  for (const auto& [word, mode] : modes) {
    string start = name + "." + word;
    define<double>(start + ".f64", f, mode);
    define<float>(start + ".f32", f, mode);
    define<float>(start + ".ftz.f32", OF(without_subnormals(f, a, b, c)), mode);
    if (saturates) define<float>(start + ".sat.f32", OF(saturate(f(a, b, c))), mode);
  }
}

// C leaves open what is out of range, so that is the manual's rule.
template <class I, class F> I whole(F x) {
  using limits = std::numeric_limits<I>;
  if (std::isnan(x)) return sizeof(I) == 8 || sizeof(F) == 8 ? I(bits(1) << (8 * sizeof(I) - 1)) : 0;
  F rounded = std::nearbyint(x);
  return rounded >= std::ldexp(F(1), limits::digits) ? limits::max() : rounded < limits::min() ? limits::min() : I(rounded);
}

template <class I> void integer(const string& type) {
  for (const auto& [word, mode] : modes) {
    define<I>("cvt." + word + ".f32." + type, OF(float(a)), mode);
    define<I>("cvt." + word + ".f64." + type, OF(double(a)), mode);
    define<float>("cvt." + word + "i." + type + ".f32", OF(whole<I>(a)), mode);
    define<double>("cvt." + word + "i." + type + ".f64", OF(whole<I>(a)), mode);
  }
}

// Rounded to odd, a double can be rounded again to a narrow type without harm.
double fused(double a, double b, double c) {
  std::feclearexcept(FE_INEXACT);
  std::fesetround(FE_TOWARDZERO);
  volatile double cut = std::fma(a, b, c);
  bool inexact = std::fetestexcept(FE_INEXACT);
  std::fesetround(FE_TONEAREST);
  return value<double>(raw(double(cut)) | inexact);
}

template <class T, class T2> void sixteen(const string& type) {
  define<T>("add.rn." + type, OF(__hadd_rn(a, b)));
  define<T>("sub.rn." + type, OF(__hsub_rn(a, b)));
  define<T>("mul.rn." + type, OF(__hmul_rn(a, b)));
  define<T>("fma.rn." + type, OF(T(fused(float(a), float(b), float(c)))));
  define<T>("fma.rn.relu." + type, OF(T(relu(float(T(fused(float(a), float(b), float(c))))))));
  define<T>("min." + type, OF(__hmin(a, b)));
  define<T>("max." + type, OF(__hmax(a, b)));
  // For bf16 the host's __hmin_nan and __hmax_nan take the two zeros as equal, where the manual has -0 below +0.
  define<T>("min.NaN." + type, OF(__heq(a, b) ? __hmin(a, b) : __hmin_nan(a, b)));
  define<T>("max.NaN." + type, OF(__heq(a, b) ? __hmax(a, b) : __hmax_nan(a, b)));
  define<T>("neg." + type, OF(__hneg(a)));
  define<T2>("add.rn." + type + "x2", OF(__hadd2_rn(a, b)));
  define<T2>("mul.rn." + type + "x2", OF(__hmul2_rn(a, b)));
  define<T2>("max." + type + "x2", OF(__hmax2(a, b)));
#define COMPARE(word)                                            \
  define<T>("setp." #word "." + type, OF(bool(__h##word(a, b)))); \
  define<T2>("set." #word ".u32." + type + "x2", OF(__h##word##2_mask(a, b)));
  COMPARE(eq) COMPARE(ne) COMPARE(lt) COMPARE(le) COMPARE(gt) COMPARE(ge)
  COMPARE(equ) COMPARE(neu) COMPARE(ltu) COMPARE(leu) COMPARE(gtu) COMPARE(geu)
  define<T2>("set.lt." + type + "x2." + type + "x2", OF(__hlt2(a, b)));
  define<T>("cvt.f32." + type, OF(float(a)));
  define<double>("cvt.rn." + type + ".f64", OF(T(a)));
  define<float>("cvt.rn.relu." + type + ".f32", OF(T(relu(a))));
  define<float>("cvt.rn." + type + "x2.f32", OF(T2(T(b), T(a))));
  for (const auto& [word, mode] : modes) {
    cases["add." + word + ".f32." + type] = {mode, OF(raw(float(value<T>(a)) + value<float>(b)))};
    cases["fma." + word + ".f32." + type] = {
        mode, OF(raw(std::fma(float(value<T>(a)), float(value<T>(b)), value<float>(c))))};
  }
}

#define FOUR_MODES(From, tail, function)          \
  define<From>("cvt.rn." tail, OF(function##_rn(a))); \
  define<From>("cvt.rz." tail, OF(function##_rz(a))); \
  define<From>("cvt.rm." tail, OF(function##_rd(a))); \
  define<From>("cvt.rp." tail, OF(function##_ru(a)));

#define SMALL_INTEGER(Type, word, name)                                  \
  FOUR_MODES(Type, "f16." word, __##name##2half)                         \
  define<Type>("cvt.rn.bf16." word, OF(__##name##2bfloat16_rn(a)));      \
  define<__half>("cvt.rzi." word ".f16", OF(__half2##name##_rz(a)));     \
  define<bf16>("cvt.rzi." word ".bf16", OF(__bfloat162##name##_rz(a)));

#define NARROW(type, fp, ...)                                                                                          \
  define<float>("cvt.rn.satfinite." type ".f32", OF(__nv_cvt_float2_to_##fp##x2({b, a}, __VA_ARGS__)));                \
  define<float>("cvt.rn.satfinite.relu." type ".f32", OF(__nv_cvt_float2_to_##fp##x2({relu(b), relu(a)}, __VA_ARGS__))); \
  define<__half2_raw>("cvt.rn.satfinite." type ".f16x2", OF(__nv_cvt_halfraw2_to_##fp##x2(a, __VA_ARGS__)));           \
  define<__nv_bfloat162_raw>("cvt.rn.satfinite." type ".bf16x2", OF(__nv_cvt_bfloat16raw2_to_##fp##x2(a, __VA_ARGS__)));

// Every value of these types is exact in both 16-bit ones.
#define WIDEN(type, fp, format, used)                                                                           \
  define<__nv_##fp##x2_storage_t>("cvt.rn.f16x2." type, OF(__nv_cvt_##fp##x2_to_halfraw2(a & used, format)));   \
  define<__nv_##fp##x2_storage_t>("cvt.rn.bf16x2." type,                                                        \
                                  OF(__float22bfloat162_rn(__half22float2(__nv_cvt_##fp##x2_to_halfraw2(a & used, format)))));

#define TOWARD_ZERO(type, fp, format) \
  define<float>("cvt.rz.satfinite." type ".f32", OF(__nv_cvt_float2_to_##fp##x2({b, a}, format, cudaRoundZero)));

void defineAll() {
  ieee("add", true, OF(a + b));
  ieee("sub", true, OF(a - b));
  ieee("mul", true, OF(a * b));
  ieee("fma", true, OF(std::fma(a, b, c)));
  ieee("mad", true, OF(std::fma(a, b, c)));
  ieee("div", false, OF(a / b));
  ieee("rcp", false, OF(1 / a));
  ieee("sqrt", false, OF(std::sqrt(a)));
  for (const auto& [word, mode] : modes) {
    define<double>("cvt." + word + ".f32.f64", OF(float(a)), mode);
    define<double>("cvt." + word + ".ftz.f32.f64", OF(flush(float(a))), mode);
    define<float>("cvt." + word + "i.f32.f32", OF(std::nearbyint(a)), mode);
    define<double>("cvt." + word + "i.f64.f64", OF(std::nearbyint(a)), mode);
    define<float2>("fma." + word + ".f32x2", OF(raw(std::fma(a.x, b.x, c.x)) | raw(std::fma(a.y, b.y, c.y)) << 32), mode);
  }
  define<float>("cvt.f64.f32", OF(double(a)));
  define<float>("cvt.sat.f32.f32", OF(saturate(a)));
  define<float>("testp.subnormal.f32", OF(std::fpclassify(a) == FP_SUBNORMAL));
  define<double>("testp.normal.f64", OF(std::isnormal(a) || a == 0));
  define<float>("testp.finite.f32", OF(bool(std::isfinite(a))));
  define<double>("setp.ltu.f64", OF(!(a >= b)));
  define<float>("setp.ne.f32", OF(bool(std::islessgreater(a, b))));
  define<float>("setp.nan.f32", OF(bool(std::isunordered(a, b))));
  define<float>("setp.eq.ftz.f32", OF(flush(a) == flush(b)));
  define<double>("copysign.f64", OF(std::copysign(b, a)));
  integer<std::int8_t>("s8");
  integer<std::uint8_t>("u8");
  integer<std::int16_t>("s16");
  integer<std::uint16_t>("u16");
  integer<std::int32_t>("s32");
  integer<std::uint32_t>("u32");
  integer<std::int64_t>("s64");
  integer<std::uint64_t>("u64");

  sixteen<__half, __half2>("f16");
  sixteen<bf16, __nv_bfloat162>("bf16");
  define<__half>("add.rn.sat.f16", OF(__hadd_sat(a, b)));
  define<__half>("mul.rn.sat.f16", OF(__hmul_sat(a, b)));
  define<__half>("cvt.rn.bf16.f16", OF(bf16(float(a))));
  define<bf16>("cvt.rn.f16.bf16", OF(__half(float(a))));
  FOUR_MODES(float, "f16.f32", __float2half)
  FOUR_MODES(float, "bf16.f32", __float2bfloat16)
  SMALL_INTEGER(short, "s16", short)
  SMALL_INTEGER(unsigned short, "u16", ushort)
  SMALL_INTEGER(int, "s32", int)
  SMALL_INTEGER(unsigned, "u32", uint)
  SMALL_INTEGER(long long, "s64", ll)
  SMALL_INTEGER(unsigned long long, "u64", ull)

  NARROW("e4m3x2", fp8, __NV_SATFINITE, __NV_E4M3)
  NARROW("e5m2x2", fp8, __NV_SATFINITE, __NV_E5M2)
  NARROW("e2m3x2", fp6, __NV_E2M3, cudaRoundNearest)
  NARROW("e3m2x2", fp6, __NV_E3M2, cudaRoundNearest)
  NARROW("e2m1x2", fp4, __NV_E2M1, cudaRoundNearest)
  TOWARD_ZERO("e2m3x2", fp6, __NV_E2M3)
  TOWARD_ZERO("e3m2x2", fp6, __NV_E3M2)
  TOWARD_ZERO("e2m1x2", fp4, __NV_E2M1)
  WIDEN("e4m3x2", fp8, __NV_E4M3, 0xffff)
  WIDEN("e5m2x2", fp8, __NV_E5M2, 0xffff)
  WIDEN("e2m3x2", fp6, __NV_E2M3, 0x3f3f)
  WIDEN("e3m2x2", fp6, __NV_E3M2, 0x3f3f)
  WIDEN("e2m1x2", fp4, __NV_E2M1, 0xff)
  define<__nv_fp8x2_storage_t>("cvt.rn.bf16x2.ue8m0x2", OF(__nv_cvt_e8m0x2_to_bf162raw(a)));
  for (bool up : {false, true}) {
    for (bool finite : {false, true}) {
      string start = string(up ? "cvt.rp" : "cvt.rz") + (finite ? ".satfinite" : "") + ".ue8m0x2.";
      auto saturation = finite ? __NV_SATFINITE : __NV_NOSAT;
      auto mode = up ? cudaRoundPosInf : cudaRoundZero;
      define<float>(start + "f32", OF(__nv_cvt_float2_to_e8m0x2({b, a}, saturation, mode)));
      define<__nv_bfloat162_raw>(start + "bf16x2", OF(__nv_cvt_bfloat162raw_to_e8m0x2(a, saturation, mode)));
    }
  }
}

int main(int count, char** arguments) {
  defineAll();
  if (count < 3) {
    for (const auto& [spelling, unused] : cases) std::cout << spelling << "\n";
    return 0;
  }
  std::ifstream in(arguments[1], std::ios::binary);
  std::ofstream out(arguments[2], std::ios::binary);
  string spelling;
  for (std::size_t n; in >> spelling >> n && in.get() == '\n';) {
    std::vector<bits> columns(3 * n), results(n);
    in.read(reinterpret_cast<char*>(columns.data()), 3 * n * sizeof(bits));
    const Case& one = cases.at(spelling);
    std::fesetround(one.mode);
    for (std::size_t i = 0; i < n; i++) results[i] = one.apply(columns[i], columns[n + i], columns[2 * n + i]);
    out.write(reinterpret_cast<char*>(results.data()), n * sizeof(bits));
  }
  return out.flush() ? 0 : 1;
}
