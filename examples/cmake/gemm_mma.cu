// C = A * transpose(B) with cp.async, ldmatrix and mma. A block makes a 64 x 64 tile of C, and each of its four warps
// 16 rows of that. The sizes must be multiples of the tile's.
#include <ptxsmith/ptx.cuh>

#include "common/host.cuh"
#include "common/matrices.cuh"

namespace ptx = ptxsmith;
using ptx::dot;

constexpr int tile = 64, tile_k = 32, threads = 128;

/// The padding puts the eight rows that ldmatrix reads together into different banks.
using Tile = __half[tile][tile_k + 8];

/// Starts to copy a tile whose rows are `k` elements apart, in pieces of 16 bytes.
__device__ void start_copy(Tile& to, const __half* from, int k) {
  constexpr int pieces_per_row = tile_k / 8;
  for (int piece = threadIdx.x; piece < tile * pieces_per_row; piece += threads) {
    const int row = piece / pieces_per_row, column = piece % pieces_per_row * 8;
    ptx::cp_async<dot::cg, dot::shared, dot::global>(&to[row][column], &from[row * k + column], ptx::imm<16>);
  }
}

__global__ void __launch_bounds__(threads) gemm(const __half* a, const __half* b, float* c, int n, int k) {
  alignas(16) __shared__ Tile a_tiles[2], b_tiles[2];
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int first_row = blockIdx.y * tile, first_column = blockIdx.x * tile;
  const int steps = k / tile_k;

  // Past the last step the group is empty, which keeps the count of groups the same in every step.
  const auto start_step = [&](int step) {
    if (step < steps) {
      start_copy(a_tiles[step % 2], &a[first_row * k + step * tile_k], k);
      start_copy(b_tiles[step % 2], &b[first_column * k + step * tile_k], k);
    }
    ptx::cp_async_commit_group();
  };

  float sums[tile / 8][4] = {};
  start_step(0);
  for (int step = 0; step < steps; ++step) {
    start_step(step + 1);
    ptx::cp_async_wait_group(ptx::imm<1>);
    __syncthreads();

    const Tile &a_tile = a_tiles[step % 2], &b_tile = b_tiles[step % 2];
#pragma unroll
    for (int i = 0; i < tile_k; i += 16) {
      // Eight lanes name the rows of each 8 x 8 matrix. mma wants those of A from top to bottom, then left to right.
      unsigned a_part[4];
      ptx::ldmatrix<dot::m8n8, dot::x4, dot::shared, dot::b16>(
          a_part, &a_tile[16 * warp + lane % 16][i + lane / 16 * 8]);
#pragma unroll
      for (int j = 0; j < tile / 8; ++j) {
        unsigned b_part[2];
        ptx::ldmatrix<dot::m8n8, dot::x2, dot::shared, dot::b16>(
            b_part, &b_tile[8 * j + lane % 8][i + lane / 8 % 2 * 8]);
        ptx::mma<dot::m16n8k16, dot::row, dot::col, dot::f32, dot::f16, dot::f16, dot::f32>(
            sums[j], a_part, b_part, sums[j]);
      }
    }
    __syncthreads();  // The next step starts to overwrite these tiles.
  }

  // Of each 16 x 8 result, a lane has two neighbours in one row, and the two that are eight rows below.
  float* mine = &c[(first_row + 16 * warp + lane / 4) * n + first_column + lane % 4 * 2];
#pragma unroll
  for (int j = 0; j < tile / 8; ++j) {
    ptx::st<dot::global, dot::v2>(&mine[8 * j], {sums[j][0], sums[j][1]});
    ptx::st<dot::global, dot::v2>(&mine[8 * j + 8 * n], {sums[j][2], sums[j][3]});
  }
}

int main() {
  require_gpu(80);
  const int m = 128, n = 192, k = 160;
  const std::vector<__half> a = random_matrix(m, k, 1), b = random_matrix(n, k, 2);

  const DeviceArray<__half> gpu_a(a), gpu_b(b);
  const DeviceArray<float> c(m * n);
  gemm<<<dim3(n / tile, m / tile), threads>>>(gpu_a.data(), gpu_b.data(), c.data(), n, k);
  wait_for_kernel();
  expect_equal("elements", c, host_product(a, b, m, n, k));
}
