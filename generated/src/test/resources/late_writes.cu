// Kernels that compute with registers which an instruction writes after it has returned. Their only floating-point
// arithmetic is on those registers.
#include <ptxsmith/ptx.cuh>
namespace ptx = ptxsmith;
using ptx::dot;

#if __CUDA_ARCH__ == 900
__device__ __forceinline__ void produce(float (&d)[8], unsigned long long a, int step) {
  ptx::wgmma_fence(d);
  ptx::wgmma_mma_async<dot::m64n16k16, dot::f32, dot::f16, dot::f16>(
      d, a + step, a, true, ptx::imm<1>, ptx::imm<1>, ptx::imm<0>, ptx::imm<0>);
  ptx::wgmma_commit_group();
}
__device__ __forceinline__ void wait(float (&d)[8]) { ptx::wgmma_wait_group(d, ptx::imm<0>); }
#else
__device__ __forceinline__ void produce(float (&r)[8], unsigned long long a, int step) {
  ptx::tcgen05_ld<dot::_32x32b, dot::x8>(r, ptx::tmem_addr{unsigned(a) + 8 * step});
}
__device__ __forceinline__ void wait(float (&r)[8]) { ptx::tcgen05_wait_ld(r); }
#endif

extern "C" __global__ void rescale_each_step(float* out, unsigned long long a, float scale, int steps) {
  float d[8] = {}, sum = 0;
  for (int step = 0; step < steps; ++step) {
    produce(d, a, step);
    wait(d);
    for (float& x : d) sum += x *= scale;
  }
  out[threadIdx.x] = sum;
}

// The products do not change from one round to the next, which invites the compiler to compute them before the loop.
extern "C" __global__ void wait_inside_a_loop(float* out, unsigned long long a, float scale, int rounds) {
  float d[8] = {};
  produce(d, a, 0);
  int round = 0;
#pragma unroll 1
  do {
    wait(d);
    for (int i = 0; i < 8; ++i) out[(round * 8 + i) * 128 + threadIdx.x] = d[i] * scale;
  } while (++round < rounds);
}
