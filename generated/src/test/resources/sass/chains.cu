// Numbers of 256 bits.
#include <ptxsmith/chains.cuh>

struct alignas(16) u256 { u32 w[8]; };

// %0 to %7 take %9 to %16 in, and %8 takes the flag out.
#define CHAIN(first, next, last) \
  first " %0, %0, %9;" next " %1, %1, %10;" next " %2, %2, %11;" next " %3, %3, %12;" \
  next " %4, %4, %13;" next " %5, %5, %14;" next " %6, %6, %15;" next " %7, %7, %16;" last

PAIR(add_256, (u256* p, u32* carries), (p, carries)) {
  u256 a = p[threadIdx.x];
  const u256 b = p[threadIdx.x + 32];
  u32 carry;
  if constexpr (calls) carry = ptx::add_chain(a.w, a.w, b.w);
  else asm(CHAIN("add.cc.u32", "addc.cc.u32", "addc.u32 %8, 0, 0;") : EIGHT("+&r", a.w), "=r"(carry) : EIGHT("r", b.w));
  p[threadIdx.x] = a;
  carries[threadIdx.x] = carry;
}

PAIR(subtract_256, (u256* p, u32* borrows), (p, borrows)) {
  u256 a = p[threadIdx.x];
  const u256 b = p[threadIdx.x + 32];
  u32 borrow;
  if constexpr (calls) {
    borrow = ptx::sub_chain(a.w, a.w, b.w);
  } else {
    asm(CHAIN("sub.cc.u32", "subc.cc.u32", "subc.u32 %8, 0, 0;") : EIGHT("+&r", a.w), "=r"(borrow) : EIGHT("r", b.w));
    borrow &= 1;
  }
  p[threadIdx.x] = a;
  borrows[threadIdx.x] = borrow;
}

// Adds one half of each product of %9 to %16 with %17 to %0 to %7.
#define ROW(half) \
  "mad." half ".cc.u32 %0, %9, %17, %0; madc." half ".cc.u32 %1, %10, %17, %1;" \
  "madc." half ".cc.u32 %2, %11, %17, %2; madc." half ".cc.u32 %3, %12, %17, %3;" \
  "madc." half ".cc.u32 %4, %13, %17, %4; madc." half ".cc.u32 %5, %14, %17, %5;" \
  "madc." half ".cc.u32 %6, %15, %17, %6; madc." half ".cc.u32 %7, %16, %17, %7; addc.u32 %8, 0, 0;"

PAIR(multiply_256, (u256* p), (p)) {
  const u256 a = p[threadIdx.x], b = p[threadIdx.x + 32];
  u32 product[16] = {};
#pragma unroll
  for (int i = 0; i < 8; ++i) {
    u32 *low = product + i, *high = low + 1;
    if constexpr (calls) {
      low[8] = ptx::mad_lo_chain<8>(low, a.w, b.w[i], low);
      ptx::mad_hi_chain<8>(high, a.w, b.w[i], high);
    } else {
      [[maybe_unused]] u32 zero;
      asm(ROW("lo") : EIGHT("+&r", low), "=r"(low[8]) : EIGHT("r", a.w), "r"(b.w[i]));
      asm(ROW("hi") : EIGHT("+&r", high), "=r"(zero) : EIGHT("r", a.w), "r"(b.w[i]));
    }
  }
  u256 halves[2];
  for (int i = 0; i < 16; ++i) halves[i / 8].w[i % 8] = product[i];
  p[threadIdx.x] = halves[0];
  p[threadIdx.x + 32] = halves[1];
}
