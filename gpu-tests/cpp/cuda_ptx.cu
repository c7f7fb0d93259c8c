// Calls as they are written for NVIDIA's cuda::ptx, among them those whose faults are not copied.
#include <cstdint>

#include <ptxsmith/cuda_ptx.cuh>

#include "../../examples/cmake/common/tensor_core.cuh"
#include "check.cuh"

namespace theirs = ptxsmith::cuda_ptx;

__global__ void in_registers() {
  const unsigned lane = theirs::get_sreg_laneid();
  expect(lane, threadIdx.x);
  expect(theirs::bfind(1u << lane), lane);
  expect(theirs::bfind_shiftamt(1ll << lane), 63 - lane);
  expect(theirs::shr(-(1ll << 40), lane), -(1ll << (40 - lane)));
  expect(theirs::prmt(0x33221100u, 0x77665544u, 0x7250u), 0x77225500);
  __syncwarp();
  bool in_range = false;
  const float above = theirs::shfl_sync_down(lane + 0.5f, in_range, 1, 31, ~0u);
  expect(above, min(lane + 1, 31u) + 0.5f);
  expect(in_range, lane < 31);
  __syncwarp();
  expect(__popc(__ballot_sync(~0u, theirs::elect_sync(~0u))), 1);
}

/// Copies 32 words in, and adds them to the 32 that follow.
__global__ void in_memory(unsigned* global) {
  alignas(16) __shared__ unsigned cells[32];
  __shared__ uint64_t barrier;
  const unsigned i = threadIdx.x;
  cells[i] = 0;
  if (i == 0) theirs::mbarrier_init(&barrier, 1);
  theirs::fence_proxy_async();
  __syncthreads();
  if (i == 0) {
    theirs::mbarrier_arrive_expect_tx(
        theirs::sem_release, theirs::scope_cta, theirs::space_shared, &barrier, sizeof cells);
    theirs::cp_async_bulk(theirs::space_cluster, theirs::space_global, cells, global, sizeof cells, &barrier);
  }
  wait_for_phase(reinterpret_cast<u64*>(&barrier), 0);
  expect(theirs::mbarrier_try_wait_parity(&barrier, 0), true);
  expect(cells[i], word(i));

  if (i == 0) {
    theirs::cp_reduce_async_bulk(
        theirs::space_global, theirs::space_shared, theirs::op_add, &global[32], cells, sizeof cells);
    theirs::cp_async_bulk_commit_group();
    theirs::cp_async_bulk_wait_group(theirs::n32_t<0>{});
  }
  __syncthreads();
  expect(theirs::ld(theirs::space_global, &global[32 + i]), word(i) + word(32 + i));
}

int main() {
  require_gpu(90);
  const DeviceArray<unsigned> data(words(64));
  run("in registers", in_registers, 1, 32);
  run("in memory", in_memory, 1, 32, data.data());
  return verdict();
}
