// ldmatrix, stmatrix and movmatrix, and wmma from its loads to its store.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "check.cuh"

__device__ unsigned short element(int matrix, int row, int column) { return 0x8000 | matrix << 8 | row << 4 | column; }

/// The two elements of an 8 x 8 matrix that this lane holds.
__device__ unsigned held(int matrix, bool transposed) {
  const int row = threadIdx.x / 4, column = threadIdx.x % 4 * 2;
  return transposed ? element(matrix, column + 1, row) << 16 | element(matrix, column, row)
                    : element(matrix, row, column + 1) << 16 | element(matrix, row, column);
}

template <int Count, dot... Modifiers> __global__ void moves() {
  constexpr bool transposed = ((Modifiers == dot::trans) || ...);
  alignas(16) __shared__ unsigned short from[32][8], to[32][8];
  const int lane = threadIdx.x;
  for (int column = 0; column < 8; ++column) {
    from[lane][column] = element(lane / 8, lane % 8, column);
    to[lane][column] = 0;
  }
  __syncwarp();

  unsigned loaded[Count] = {}, stored[Count];
  for (int i = 0; i < Count; ++i) stored[i] = held(i, transposed);
  ptx::ldmatrix<dot::m8n8, Modifiers..., dot::b16>(loaded, &from[lane]);
  ptx::stmatrix<dot::m8n8, Modifiers..., dot::b16>(ptx::shared_addr::of(to[lane]), stored);
  const unsigned mirrored = ptx::movmatrix(stored[0]);
  __syncwarp();
  for (int i = 0; i < Count; ++i) expect(loaded[i], stored[i]);
  for (int column = 0; column < 8; ++column) expect(to[lane][column], lane < 8 * Count ? from[lane][column] : 0);
  expect(mirrored, held(0, !transposed));
}

/// Every matrix lies in a square of this size, which is also its stride.
constexpr int stride = 32;

/// A and B take `Left` and `Right` registers. The second load of C and the second store have false guards.
template <class T, class Sum, dot Shape, dot In, dot Out, int Left, int Right>
__global__ void wmma(const T* a, const T* b, const Sum* c, Sum* d) {
  std::conditional_t<In == dot::f64, double, unsigned> left[Left], right[Right];
  constexpr int count = In == dot::f64 ? 2 : 8;
  Sum addend[count], sums[count];
  const auto yes = ptx::when(blockIdx.x == 0), no = ptx::when(blockIdx.x == 1);
  ptx::wmma_load<dot::a, dot::row, Shape, dot::global, In>(left, a, stride);
  ptx::wmma_load<dot::b, dot::col, Shape, In>(right, b, stride);
  ptx::wmma_load<dot::c, dot::row, Shape, dot::global, Out>(addend, c, stride);
  ptx::wmma_load<dot::c, dot::row, Shape, dot::global, Out>(no, addend, d, stride);
  if constexpr (In == dot::f16) {
    ptx::wmma_mma<dot::row, dot::col, Shape, Out, Out>(sums, left, right, addend);
  } else {
    ptx::wmma_mma<dot::row, dot::col, Shape, Out, In, In, Out>(sums, left, right, addend);
  }
  ptx::wmma_store<dot::row, Shape, dot::global, Out>(yes, d, sums, stride);
  ptx::wmma_store<dot::row, Shape, dot::global, Out>(no, d, addend, stride);
}

template <class T> std::vector<T> random_square() {
  std::vector<T> square;
  for (int i = 0; i < stride * stride; ++i) square.push_back(T(float(std::rand() % 17 - 8)));
  return square;
}

template <class T, class Sum>
void check_wmma(const std::string& name, void (*kernel)(const T*, const T*, const Sum*, Sum*), int m, int n, int k) {
  const std::vector<T> a = random_square<T>(), b = random_square<T>();
  const std::vector<Sum> c = random_square<Sum>();
  std::vector<Sum> expected(stride * stride, 9999);
  const DeviceArray<T> gpu_a(a), gpu_b(b);
  const DeviceArray<Sum> gpu_c(c), d(expected);
  kernel<<<1, 32>>>(gpu_a.data(), gpu_b.data(), gpu_c.data(), d.data());
  wait_for_kernel();

  for (int row = 0; row < m; ++row) {
    for (int column = 0; column < n; ++column) {
      Sum& sum = expected[row * stride + column] = c[row * stride + column];
      for (int i = 0; i < k; ++i) sum += float(a[row * stride + i]) * float(b[column * stride + i]);
    }
  }
  compare(name, d.to_host(), expected);
}

int main() {
  require_gpu(90);
  run("one matrix", moves<1, dot::x1, dot::shared>, 1, 32);
  run("two matrices, transposed", moves<2, dot::x2, dot::trans, dot::shared>, 1, 32);
  run("four matrices", moves<4, dot::x4>, 1, 32);
  run("four matrices, transposed", moves<4, dot::x4, dot::trans, dot::shared_cta>, 1, 32);
  check_wmma("wmma of f16", wmma<__half, float, dot::m16n16k16, dot::f16, dot::f32, 8, 8>, 16, 16, 16);
  check_wmma("wmma of bf16", wmma<__nv_bfloat16, float, dot::m32n8k16, dot::bf16, dot::f32, 8, 2>, 32, 8, 16);
  check_wmma("wmma of tf32", wmma<float, float, dot::m16n16k8, dot::tf32, dot::f32, 4, 4>, 16, 16, 8);
  check_wmma("wmma of s8", wmma<signed char, int, dot::m8n32k16, dot::s8, dot::s32, 1, 4>, 8, 32, 16);
  check_wmma("wmma of f64", wmma<double, double, dot::m8n8k4, dot::f64, dot::f64, 1, 1>, 8, 8, 4);
  return verdict();
}
