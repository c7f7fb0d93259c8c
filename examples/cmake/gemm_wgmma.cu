// C = A * transpose(B) with TMA and wgmma, for sm_90a. A block is one warpgroup, and makes a 64 x 64 tile of C. The
// sizes must be multiples of the tile's.
#include <cuda.h>
#include <cudaTypedefs.h>

#include <ptxsmith/ptx.cuh>

#include "common/host.cuh"
#include "common/matrices.cuh"
#include "common/tensor_core.cuh"

namespace ptx = ptxsmith;
using ptx::dot;

constexpr int tile = 64, tile_k = 32, threads = 128;

using Tile = Strips<tile, tile_k>;

/// Starts to copy the tile at (row, column), one strip at a time. The barrier counts the bytes as they arrive.
__device__ void start_copy(Tile& to, const CUtensorMap& from, int row, int column, unsigned long long* barrier) {
  for (int i = 0; i < Tile::count; ++i) {
    const int corner[] = {column + 8 * i, row};
    ptx::cp_async_bulk_tensor<dot::_2d, dot::shared_cluster, dot::global, dot::mbarrier_complete_tx_bytes>(
        to.strip[i], &from, corner, barrier);
  }
}

__global__ void __launch_bounds__(threads)
    gemm(const __grid_constant__ CUtensorMap a, const __grid_constant__ CUtensorMap b, float* c, int n, int k) {
  __shared__ Tile a_tiles[2], b_tiles[2];
  __shared__ unsigned long long filled[2];
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int first_row = blockIdx.y * tile, first_column = blockIdx.x * tile;
  const int steps = k / tile_k;

  if (threadIdx.x == 0) {
    for (unsigned long long& barrier : filled) ptx::mbarrier_init<dot::shared>(&barrier, 1);
    ptx::fence<dot::proxy, dot::async>();  // TMA reaches the barriers through the async proxy.
  }
  __syncthreads();

  const auto start_step = [&](int step) {
    if (threadIdx.x != 0 || step == steps) return;
    const int stage = step % 2;
    ptx::mbarrier_arrive<dot::expect_tx, dot::shared>(&filled[stage], 2 * sizeof(Tile));
    start_copy(a_tiles[stage], a, first_row, step * tile_k, &filled[stage]);
    start_copy(b_tiles[stage], b, first_column, step * tile_k, &filled[stage]);
  };

  float sums[tile / 2] = {};
  start_step(0);
  for (int step = 0; step < steps; ++step) {
    start_step(step + 1);
    const int stage = step % 2;
    wait_for_phase(&filled[stage], step / 2 % 2);

    ptx::wgmma_fence(sums);
#pragma unroll
    for (int i = 0; i < tile_k; i += 16) {
      // Add to the sums; A and B both times 1, and neither transposed.
      ptx::wgmma_mma_async<dot::m64n64k16, dot::f32, dot::f16, dot::f16>(
          sums, a_tiles[stage].descriptor(i), b_tiles[stage].descriptor(i), true,
          ptx::imm<1>, ptx::imm<1>, ptx::imm<0>, ptx::imm<0>);
    }
    ptx::wgmma_commit_group();
    ptx::wgmma_wait_group(sums, ptx::imm<0>);
    __syncthreads();  // The next step starts to overwrite these tiles.
  }

  // A warp has 16 rows. Of each 8 columns, a lane has two neighbours in one row, and the two that are eight rows below.
  float* mine = &c[(first_row + 16 * warp + lane / 4) * n + first_column + lane % 4 * 2];
#pragma unroll
  for (int j = 0; j < tile / 8; ++j) {
    ptx::st<dot::global, dot::v2>(&mine[8 * j], {sums[4 * j], sums[4 * j + 1]});
    ptx::st<dot::global, dot::v2>(&mine[8 * j + 8 * n], {sums[4 * j + 2], sums[4 * j + 3]});
  }
}

/// Describes a matrix to TMA, with one strip of a tile as the box.
CUtensorMap tensor_map(__half* matrix, int rows, int columns) {
  // Asking the runtime for the driver's function lets the program start where there is no libcuda.
  void* function = nullptr;
  cudaDriverEntryPointQueryResult found;
  check(cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", &function, 12000, cudaEnableDefault, &found),
        "asking the driver for cuTensorMapEncodeTiled");
  if (found != cudaDriverEntryPointSuccess) fail("the driver has no cuTensorMapEncodeTiled");
  const auto encode = reinterpret_cast<PFN_cuTensorMapEncodeTiled_v12000>(function);

  // The dimension along a row comes first, and has no stride of its own.
  const cuuint64_t sizes[] = {cuuint64_t(columns), cuuint64_t(rows)}, row_bytes[] = {columns * sizeof(__half)};
  const cuuint32_t box[] = {8, tile}, element_strides[] = {1, 1};
  CUtensorMap map;
  const CUresult status = encode(&map, CU_TENSOR_MAP_DATA_TYPE_FLOAT16, 2, matrix, sizes, row_bytes, box,
                                 element_strides, CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_NONE,
                                 CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
  if (status != CUDA_SUCCESS) fail("cuTensorMapEncodeTiled returned " + std::to_string(status));
  return map;
}

int main() {
  require_gpu(90, 90);
  const int m = 128, n = 192, k = 160;
  const std::vector<__half> a = random_matrix(m, k, 1), b = random_matrix(n, k, 2);

  const DeviceArray<__half> gpu_a(a), gpu_b(b);
  const DeviceArray<float> c(m * n);
  const CUtensorMap a_map = tensor_map(gpu_a.data(), m, k), b_map = tensor_map(gpu_b.data(), n, k);
  gemm<<<dim3(n / tile, m / tile), threads>>>(a_map, b_map, c.data(), n, k);
  wait_for_kernel();
  expect_equal("elements", c, host_product(a, b, m, n, k));
}
