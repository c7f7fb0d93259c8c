// What a thread learns about the others: special registers, and the votes at a barrier.
#include "check.cuh"

__device__ uint3 first_three(const unsigned (&vector)[4]) { return {vector[0], vector[1], vector[2]}; }

__global__ void places() {
  unsigned thread[4], threads[4], block[4], blocks[4];
  ptx::get_sreg_tid(thread);
  ptx::get_sreg_ntid(threads);
  ptx::get_sreg_ctaid(block);
  ptx::get_sreg_nctaid(blocks);
  expect(first_three(thread), threadIdx);
  expect(first_three(threads), {8, 4, 2});
  expect(first_three(block), blockIdx);
  expect(first_three(blocks), {2, 3, 5});
  expect(uint3{ptx::get_sreg_tid_x(), ptx::get_sreg_tid_y(), ptx::get_sreg_tid_z()}, threadIdx);
  expect(uint3{ptx::get_sreg_ctaid_x(), ptx::get_sreg_ctaid_y(), ptx::get_sreg_ctaid_z()}, blockIdx);

  const unsigned lane = threadIdx.x + 8 * threadIdx.y, bit = 1u << lane;
  expect(ptx::get_sreg_laneid(), lane);
  expect(ptx::get_sreg_lanemask_eq(), bit);
  expect(ptx::get_sreg_lanemask_lt(), bit - 1);
  expect(ptx::get_sreg_lanemask_le(), 2 * bit - 1);
  expect(ptx::get_sreg_lanemask_ge(), ~(bit - 1));
  expect(ptx::get_sreg_lanemask_gt(), ~(2 * bit - 1));
  expect(ptx::get_sreg_smid() < ptx::get_sreg_nsmid(), true);
  expect(ptx::get_sreg_warpid() < ptx::get_sreg_nwarpid(), true);
  expect(ptx::get_sreg_dynamic_smem_size(), 0);
}

/// The compiler must not take two readings for one.
__global__ void clocks() {
  const u64 cycles = ptx::get_sreg_clock64(), time = ptx::get_sreg_globaltimer();
  const unsigned low_cycles = ptx::get_sreg_clock();
  for (int i = 0; i < 100; ++i) ptx::nanosleep(100'000);
  expect(ptx::get_sreg_clock64() > cycles, true);
  expect(ptx::get_sreg_globaltimer() > time, true);
  expect(ptx::get_sreg_clock() != low_cycles, true);
}

/// For 128 threads. Barriers 1 and 2 each serve half of them.
__global__ void votes() {
  const unsigned i = threadIdx.x, half = i / 64;
  const unsigned thirds = ptx::bar<dot::red, dot::popc>(0, i % 3 == 0);
  const unsigned others = ptx::bar<dot::red, dot::popc>(0, ptx::negated(i % 3 == 0));
  const bool all = ptx::bar<dot::red, dot::and_>(0, i != 77), any = ptx::barrier<dot::red, dot::or_>(0, i == 77);
  const unsigned in_half = ptx::barrier<dot::red, dot::popc>(1 + half, 64, i < 70);
  const bool all_in_half = ptx::barrier<dot::red, dot::and_>(1 + half, 64, ptx::negated(i == 77));
  expect(thirds, 43);
  expect(others, 85);
  expect(all, false);
  expect(any, true);
  expect(in_half, half == 0 ? 64 : 6);
  expect(all_in_half, half == 0);
}

int main() {
  require_gpu(75);
  run("places", places, dim3(2, 3, 5), dim3(8, 4, 2));
  run("clocks", clocks, 1, 1);
  run("bar.red", votes, 1, 128);
  return verdict();
}
