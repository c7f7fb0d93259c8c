// What the wgmma and the tcgen05 example share on the GPU: a layout in shared memory, and a wait.
#pragma once

#include <cuda_fp16.h>

#include <ptxsmith/ptx.cuh>

/// A matrix with K along its rows, as tensor cores read it without a swizzle. It is cut into strips that are 16 bytes
/// wide, and the rows of a strip follow each other. One instruction reads two strips.
template <int Rows, int K> struct alignas(128) Strips {
  static constexpr int count = K / 8;

  __half strip[count][Rows][8];

  /// The descriptor of the 16 columns from `k` on. Its fields count in units of 16 bytes.
  __device__ unsigned long long descriptor(int k) const {
    const unsigned long long start = ptxsmith::shared_addr::of(strip[k / 8]).value & 0x3ffff;
    const unsigned long long leading_offset = sizeof strip[0];        // to the next strip
    const unsigned long long stride_offset = 8 * sizeof strip[0][0];  // to the next eight rows
    return start / 16 | leading_offset / 16 << 16 | stride_offset / 16 << 32;
  }
};

/// A whole warp waits for a phase of an mbarrier. After five seconds the kernel fails, so a mistake cannot hang it.
__device__ inline void wait_for_phase(unsigned long long* barrier, unsigned parity) {
  namespace ptx = ptxsmith;
  using ptx::dot;

  const unsigned long long deadline = ptx::get_sreg_globaltimer() + 5'000'000'000;
  while (!ptx::mbarrier_try_wait<dot::parity, dot::shared>(barrier, parity)) {
    if (ptx::get_sreg_globaltimer() > deadline) ptx::trap();
  }
  __syncwarp();  // The lanes may leave the loop one by one, and .aligned instructions follow.
}
