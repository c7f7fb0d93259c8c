// atom and red: what each returns and leaves behind, in scalars, vectors and 128 bits, and under contention.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "check.cuh"

using u128 = unsigned __int128;

template <dot... Modifiers, class T>
__device__ void updates(void* memory, T before, T operand, T after, int line = __builtin_LINE()) {
  T* cell = static_cast<T*>(memory);
  T returned = operand;
  *cell = before;
  if constexpr (((Modifiers == dot::v2 || Modifiers == dot::v4 || Modifiers == dot::v8) || ...)) {
    ptx::atom<Modifiers...>(returned, cell, operand);
  } else {
    returned = ptx::atom<Modifiers...>(cell, operand);
  }
  expect(returned, before, line);
  expect(*cell, after, line);
  if constexpr (((Modifiers != dot::exch) && ...)) {
    *cell = before;
    ptx::red<Modifiers...>(cell, operand);
    expect(*cell, after, line);
  }
}

template <dot... Space, class T> __device__ void swaps(void* memory, T held, T other, int line = __builtin_LINE()) {
  T* cell = static_cast<T*>(memory);
  *cell = held;
  expect<T>(ptx::atom<Space..., dot::cas>(cell, other, T(1)), held, line);
  expect<T>(ptx::atom<Space..., dot::cas>(cell, held, other), held, line);
  expect(*cell, other, line);
}

template <dot... Space> __device__ void scalars(void* cell) {
  updates<Space..., dot::add>(cell, 5, -7, -2);
  updates<Space..., dot::add>(cell, 0xffffffffull, 1ull, 1ull << 32);
  updates<Space..., dot::add>(cell, 1.5f, 2.25f, 3.75f);
  updates<Space..., dot::add>(cell, 1.5, 2.25, 3.75);
  updates<Space..., dot::add, dot::noftz, dot::f16>(cell, __half(1.5f), __half(2.0f), __half(3.5f));
  updates<Space..., dot::add, dot::noftz, dot::bf16x2>(
      cell, __nv_bfloat162(1.0f, 2.0f), __nv_bfloat162(4.0f, 8.0f), __nv_bfloat162(5.0f, 10.0f));
  updates<Space..., dot::min>(cell, 5, -7, -7);
  updates<Space..., dot::min>(cell, ~0u, 5u, 5u);
  updates<Space..., dot::max>(cell, -7ll, 5ll, 5ll);
  updates<Space..., dot::inc>(cell, 9u, 9u, 0u);
  updates<Space..., dot::dec>(cell, 0u, 9u, 9u);
  updates<Space..., dot::and_>(cell, 12u, 10u, 8u);
  updates<Space..., dot::xor_>(cell, 12ull << 32, 10ull << 32, 6ull << 32);
  updates<Space..., dot::exch>(cell, 1.5f, 2.5f, 2.5f);
  updates<Space..., dot::exch>(cell, u128(1) << 64 | 2, u128(3) << 64 | 4, u128(3) << 64 | 4);
  swaps<Space...>(cell, static_cast<unsigned short>(0x8001), static_cast<unsigned short>(3));
  swaps<Space...>(cell, word(0), word(1));
  swaps<Space...>(cell, u128(1) << 64 | 2, u128(3) << 64 | 2);
}

__global__ void in_global(uint4* cell) { scalars<dot::global>(cell); }

__global__ void in_shared() {
  __shared__ uint4 cell;
  scalars<dot::shared>(&cell);
}

struct alignas(16) Halves {
  __half each[8];
};

__device__ Halves ramp(float first, float step) {
  Halves halves;
  for (int i = 0; i < 8; ++i) halves.each[i] = first + i * step;
  return halves;
}

__global__ void vectors(uint4* cell) {
  updates<dot::global, dot::add, dot::v2, dot::f32>(cell, float2{1, 2}, float2{10, 20}, float2{11, 22});
  updates<dot::add, dot::v4, dot::f32>(cell, float4{1, 2, 3, 4}, float4{10, 20, 30, 40}, float4{11, 22, 33, 44});
  updates<dot::global, dot::add, dot::noftz, dot::v8, dot::f16>(cell, ramp(1, 1), ramp(10, 10), ramp(11, 11));
  updates<dot::global, dot::max, dot::noftz, dot::v4, dot::f16x2>(cell, ramp(1, 1), ramp(10, 10), ramp(10, 10));
}

/// Each thread draws a ticket, and counts that it was drawn.
__global__ void tickets(unsigned* counter, unsigned* drawn) {
  const unsigned ticket = ptx::atom<dot::relaxed, dot::gpu, dot::global, dot::add>(counter, 1u);
  ptx::red<dot::release, dot::gpu, dot::global, dot::add>(&drawn[ticket % (gridDim.x * blockDim.x)], 1u);
}

int main() {
  require_gpu(90);
  const DeviceArray<uint4> cell(1);
  run("scalars in global memory", in_global, 1, 1, cell.data());
  run("scalars in shared memory", in_shared, 1, 1);
  run("vectors", vectors, 1, 1, cell.data());

  const int blocks = 64, threads = 256;
  const DeviceArray<unsigned> counter(std::vector<unsigned>(1)), drawn(std::vector<unsigned>(blocks * threads));
  tickets<<<blocks, threads>>>(counter.data(), drawn.data());
  wait_for_kernel();
  compare("tickets", drawn.to_host(), std::vector<unsigned>(blocks * threads, 1));
  return verdict();
}
