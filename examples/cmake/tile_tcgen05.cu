// One 128 x 32 tile of C = A * transpose(B) with tcgen05, for sm_100a. The sums are kept in tensor memory, where a row
// of C is a lane and an element is a column.
#include <ptxsmith/ptx.cuh>

#include "common/host.cuh"
#include "common/matrices.cuh"
#include "common/tensor_core.cuh"

namespace ptx = ptxsmith;
using ptx::dot;

constexpr int m = 128, n = 32, k = 64, threads = m;

/// Sums in f32, and the shape. The fields that stay 0 say: dense f16 inputs, with K along their rows.
constexpr unsigned instruction_descriptor = 1 << 4 | n / 8 << 17 | m / 16 << 24;

/// A matrix descriptor is that of wgmma, and this constant.
constexpr unsigned long long descriptor_version = 1ull << 46;

template <int Rows> __device__ void start_copy(Strips<Rows, k>& to, const __half* from) {
  for (int piece = threadIdx.x; piece < Rows * k / 8; piece += threads) {
    const int row = piece / (k / 8), strip = piece % (k / 8);
    ptx::cp_async<dot::cg, dot::shared, dot::global>(to.strip[strip][row], &from[8 * piece], ptx::imm<16>);
  }
}

/// A barrier for the block that also orders tcgen05 instructions.
__device__ void sync_block() {
  ptx::tcgen05_fence_before_thread_sync();
  __syncthreads();
  ptx::tcgen05_fence_after_thread_sync();
}

__global__ void __launch_bounds__(threads) multiply_tile(const __half* a, const __half* b, float* c) {
  __shared__ Strips<m, k> a_tile;
  __shared__ Strips<n, k> b_tile;
  __shared__ unsigned long long done;
  __shared__ unsigned allocation;
  const unsigned warp = threadIdx.x / 32;

  if (warp == 0) {
    ptx::tcgen05_alloc<dot::cta_group_1, dot::shared_cta>(&allocation, n);
    ptx::tcgen05_relinquish_alloc_permit<dot::cta_group_1>();
  }
  ptx::mbarrier_init<dot::shared>(ptx::when(threadIdx.x == 0), &done, 1);
  start_copy(a_tile, a);
  start_copy(b_tile, b);
  ptx::cp_async_wait_all();
  ptx::fence<dot::proxy, dot::async>();  // The tensor core reads the tiles through the async proxy.
  sync_block();
  const ptx::tmem_addr sums{allocation};

  // One thread starts all the work. The first product overwrites the sums, and the others add to them.
  if (threadIdx.x == 0) {
#pragma unroll
    for (int i = 0; i < k; i += 16) {
      ptx::tcgen05_mma<dot::cta_group_1, dot::kind_f16>(
          sums, a_tile.descriptor(i) | descriptor_version, b_tile.descriptor(i) | descriptor_version,
          instruction_descriptor, i > 0);
    }
    ptx::tcgen05_commit<dot::cta_group_1, dot::mbarrier_arrive_one, dot::shared_cluster>(&done);
  }
  __syncwarp();
  wait_for_phase(&done, 0);
  ptx::tcgen05_fence_after_thread_sync();

  // A warp reaches only its own 32 lanes, one for each thread. The lane is the upper half of an address.
  float row[n];
  ptx::tcgen05_ld<dot::_32x32b, dot::x32>(row, sums + (32 * warp << 16));
  ptx::tcgen05_wait_ld(row);
#pragma unroll
  for (int column = 0; column < n; ++column) c[threadIdx.x * n + column] = row[column];

  sync_block();
  if (warp == 0) ptx::tcgen05_dealloc<dot::cta_group_1>(sums, n);
}

int main() {
  require_gpu(100, 100);
  const std::vector<__half> a = random_matrix(m, k, 1), b = random_matrix(n, k, 2);

  const DeviceArray<__half> gpu_a(a), gpu_b(b);
  const DeviceArray<float> c(m * n);
  multiply_tile<<<1, threads>>>(gpu_a.data(), gpu_b.data(), c.data());
  wait_for_kernel();
  expect_equal("elements", c, host_product(a, b, m, n, k));
}
