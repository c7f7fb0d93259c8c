// One call of each sort, for CppPortabilityTest. The macro KERNEL names its kernel.
#include <ptxsmith/ptx.cuh>
namespace ptx = ptxsmith;
using ptx::dot;

// Both translation units of a device link have these, as they would from a header of the user's.
__device__ inline unsigned highest_bit(long long x) { return ptx::bfind<dot::shiftamt>(x); }

template <class T> __device__ T warp_sum(T x) {
  for (int lanes = 16; lanes > 0; lanes /= 2) x += ptx::shfl_sync<dot::bfly>(x, lanes, 31, -1);
  return x;
}

extern "C" __global__ void KERNEL(unsigned* p, const float4* in, float* out, long long x, int rows) {
  __shared__ float4 tile[32];
  __shared__ unsigned long long bar;
  const unsigned lane = ptx::get_sreg_laneid();

  unsigned n = highest_bit(x) + ptx::ld<dot::acquire, dot::gpu, dot::global>(p);
  const auto [low, carry] = ptx::add<dot::cc>(n, lane);
  n = ptx::addc(low, n, carry);
  n = ptx::lop3(n, lane, 7u, ptx::imm<0xea>);
  n = ptx::vadd<dot::u32>(ptx::halves<1>(), ptx::bytes<0>(n), lane, n);
  n = ptx::max<dot::u32>(n, ptx::min<dot::u32>(lane, 3u));
  n = ptx::selp(n, lane, ptx::setp<dot::lt>(n, lane));
  ptx::atom<dot::global, dot::add>(p, n);

  ptx::cp_async<dot::cg, dot::shared, dot::global>(ptx::when(int(lane) < rows), tile + lane, in + lane, ptx::imm<16>);
  ptx::cp_async_wait_all();
  ptx::mbarrier_init<dot::shared>(&bar, 32u);
  float4 v;
  ptx::ld<dot::shared, dot::v4>(v, tile + lane);

  const unsigned halves = ptx::cvt<dot::rn, dot::bf16x2>(v.x, v.y);
  float d[4] = {};
  const unsigned a[4] = {halves, halves, n, n}, b[2] = {halves, n};
  ptx::mma<dot::m16n8k16, dot::row, dot::col, dot::f32, dot::bf16, dot::bf16, dot::f32>(d, a, b, d);
  ptx::st<dot::global, dot::v2>(out, {warp_sum(d[0]), ptx::div<dot::rn>(d[1], v.z)});

#if __CUDA_ARCH__ == 900 && defined(__CUDA_ARCH_FEAT_SM90_ALL)
  ptx::wgmma_fence(d);
  ptx::wgmma_mma_async<dot::m64n8k16, dot::f32, dot::f16, dot::f16>(
      d, a, x, true, ptx::imm<1>, ptx::imm<-1>, ptx::imm<0>);
  ptx::wgmma_commit_group();
  ptx::wgmma_wait_group(d, ptx::imm<0>);
#elif __CUDA_ARCH__ == 1000 && defined(__CUDA_ARCH_FEAT_SM100_ALL)
  ptx::tcgen05_st<dot::_32x32b, dot::x4>(ptx::tmem_addr{n}, d);
#endif
}
