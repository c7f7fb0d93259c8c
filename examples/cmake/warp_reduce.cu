// The sum of each row of a matrix, with one warp for a row.
#include <ptxsmith/ptx.cuh>

#include <random>

#include "common/host.cuh"

namespace ptx = ptxsmith;
using ptx::dot;

constexpr unsigned all_lanes = 0xffffffff;

/// Gives every lane the sum over the warp.
__device__ float warp_sum(float x) {
#pragma unroll
  for (int distance = 16; distance > 0; distance /= 2) x += ptx::shfl_sync<dot::bfly>(x, distance, 31, all_lanes);
  return x;
}

__global__ void row_sums(const float* matrix, int rows, int columns, float* sums) {
  const int row = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
  const int lane = ptx::get_sreg_laneid();
  if (row >= rows) return;

  float mine = 0;
  for (int column = lane; column < columns; column += 32) {
    mine += ptx::ld<dot::global, dot::nc>(&matrix[row * columns + column]);
  }
  ptx::st<dot::global>(ptx::when(lane == 0), &sums[row], warp_sum(mine));
}

int main() {
  require_gpu(75);
  const int rows = 101, columns = 1000, warps_per_block = 4;

  // Small integers, so that the order of a sum does not change it.
  std::mt19937 random(1);
  std::uniform_int_distribution<int> small(-1000, 1000);
  std::vector<float> matrix(rows * columns), expected(rows);
  for (int i = 0; i < rows * columns; ++i) {
    matrix[i] = float(small(random));
    expected[i / columns] += matrix[i];
  }

  const DeviceArray<float> input(matrix), sums(rows);
  const int blocks = (rows + warps_per_block - 1) / warps_per_block;
  row_sums<<<blocks, 32 * warps_per_block>>>(input.data(), rows, columns, sums.data());
  wait_for_kernel();
  expect_equal("sums", sums, expected);
}
