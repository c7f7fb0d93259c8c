// O = softmax(Q * transpose(K) / sqrt(width)) * V in one pass over the keys, as flash attention does it: ldmatrix, mma,
// ex2 and shfl. A block is one warp, and has 16 queries. The numbers of queries and keys must be multiples of 16.
#include <ptxsmith/ptx.cuh>

#include <cmath>

#include "common/host.cuh"
#include "common/matrices.cuh"

namespace ptx = ptxsmith;
using ptx::dot;

constexpr int width = 64;
constexpr unsigned all_lanes = 0xffffffff;

/// The padding puts the eight rows that ldmatrix reads together into different banks.
using Tile = __half[16][width + 8];

__device__ void copy(Tile& to, const __half* from) {
  __syncwarp();  // Other lanes may still be reading the old tile.
  for (int i = 8 * threadIdx.x; i < 16 * width; i += 8 * 32) {
    ptx::cp_async<dot::cg, dot::shared, dot::global>(&to[i / width][i % width], &from[i], ptx::imm<16>);
  }
  ptx::cp_async_wait_all();
  __syncwarp();
}

__device__ void multiply_add(float (&sums)[4], const unsigned (&a)[4], const unsigned (&b)[2]) {
  ptx::mma<dot::m16n8k16, dot::row, dot::col, dot::f32, dot::f16, dot::f16, dot::f32>(sums, a, b, sums);
}

/// Combines the values of the four lanes that share a row.
template <class Combine> __device__ float over_row(float x, Combine combine) {
  x = combine(x, ptx::shfl_sync<dot::bfly>(x, 1, 31, all_lanes));
  return combine(x, ptx::shfl_sync<dot::bfly>(x, 2, 31, all_lanes));
}

/// `scale` includes log2(e), so that ex2 gives powers of e.
__global__ void __launch_bounds__(32)
    attention(const __half* q, const __half* k, const __half* v, float* o, int keys, float scale) {
  alignas(16) __shared__ Tile tile;
  const int lane = threadIdx.x;

  unsigned queries[width / 16][4];
  copy(tile, &q[blockIdx.x * 16 * width]);
#pragma unroll
  for (int i = 0; i < width / 16; ++i) {
    ptx::ldmatrix<dot::m8n8, dot::x4, dot::shared, dot::b16>(queries[i], &tile[lane % 16][16 * i + lane / 16 * 8]);
  }

  // Of each 16 x 8 result, a lane has two neighbours in an upper row, and then the two that are eight rows below.
  float sums[width / 8][4] = {}, highest[2] = {-INFINITY, -INFINITY}, total[2] = {};
  for (int first_key = 0; first_key < keys; first_key += 16) {
    float scores[2][4] = {};
    copy(tile, &k[first_key * width]);
#pragma unroll
    for (int j = 0; j < 2; ++j) {
#pragma unroll
      for (int i = 0; i < width / 16; ++i) {
        unsigned part[2];
        ptx::ldmatrix<dot::m8n8, dot::x2, dot::shared, dot::b16>(
            part, &tile[8 * j + lane % 8][16 * i + lane / 8 % 2 * 8]);
        multiply_add(scores[j], queries[i], part);
      }
    }

    // The weights are relative to the highest score so far. When that rises, what has been summed shrinks to match.
    unsigned weights[4];
#pragma unroll
    for (int row = 0; row < 2; ++row) {
      const float *left = &scores[0][2 * row], *right = &scores[1][2 * row];
      const float mine = fmaxf(fmaxf(left[0], left[1]), fmaxf(right[0], right[1]));
      const float top = over_row(fmaxf(highest[row], mine), [](float a, float b) { return fmaxf(a, b); });
      const auto weight = [&](float score) { return ptx::ex2<dot::approx, dot::ftz>((score - top) * scale); };

      const float shrink = weight(highest[row]);
      highest[row] = top;
      total[row] *= shrink;
#pragma unroll
      for (int j = 0; j < width / 8; ++j) {
        sums[j][2 * row] *= shrink;
        sums[j][2 * row + 1] *= shrink;
      }
      // Two results side by side are laid out as the A of the next mma, so the weights stay in their lanes.
#pragma unroll
      for (int j = 0; j < 2; ++j) {
        const float first = weight(scores[j][2 * row]), second = weight(scores[j][2 * row + 1]);
        total[row] += first + second;
        weights[2 * j + row] = ptx::cvt<dot::rn, dot::f16x2>(second, first);
      }
    }

    copy(tile, &v[first_key * width]);
#pragma unroll
    for (int j = 0; j < width / 8; ++j) {
      unsigned part[2];
      ptx::ldmatrix<dot::m8n8, dot::x2, dot::trans, dot::shared, dot::b16>(part, &tile[lane % 16][8 * j]);
      multiply_add(sums[j], weights, part);
    }
  }

#pragma unroll
  for (int row = 0; row < 2; ++row) {
    const float share = ptx::rcp<dot::rn>(over_row(total[row], [](float a, float b) { return a + b; }));
    float* mine = &o[(blockIdx.x * 16 + 8 * row + lane / 4) * width + lane % 4 * 2];
#pragma unroll
    for (int j = 0; j < width / 8; ++j) {
      ptx::st<dot::global, dot::v2>(&mine[8 * j], {sums[j][2 * row] * share, sums[j][2 * row + 1] * share});
    }
  }
}

std::vector<float> host_attention(const std::vector<__half>& q, const std::vector<__half>& k,
                                  const std::vector<__half>& v, int queries, int keys) {
  const std::vector<float> scores = host_product(q, k, queries, keys, width);
  std::vector<float> o(queries * width);
  for (int query = 0; query < queries; ++query) {
    const auto weight = [&](int key) { return std::exp(scores[query * keys + key] / std::sqrt(width)); };
    double total = 0;
    for (int key = 0; key < keys; ++key) total += weight(key);
    for (int key = 0; key < keys; ++key) {
      for (int i = 0; i < width; ++i) o[query * width + i] += weight(key) / total * __half2float(v[key * width + i]);
    }
  }
  return o;
}

int main() {
  require_gpu(80);
  const int queries = 48, keys = 160;
  std::vector<__half> q = random_matrix(queries, width, 1);
  const std::vector<__half> k = random_matrix(keys, width, 2), v = random_matrix(keys, width, 3);
  for (__half& element : q) element = __half2float(element) / 16;  // or one key would have all the weight

  const DeviceArray<__half> gpu_q(q), gpu_k(k), gpu_v(v);
  const DeviceArray<float> o(queries * width);
  const float scale = 1 / (std::log(2) * std::sqrt(width));
  attention<<<queries / 16, 32>>>(gpu_q.data(), gpu_k.data(), gpu_v.data(), o.data(), keys, scale);
  wait_for_kernel();

  // As a half, a weight is off by up to 2^-11 of itself, and the values are up to 8.
  const auto is_close = [](float actual, float expected) { return std::abs(actual - expected) <= 8.0f / 2048; };
  expect_equal("elements", o, host_attention(q, k, v, queries, keys), is_close);
}
