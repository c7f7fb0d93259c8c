// The inputs and the expected result of the matrix products.
#pragma once

#include <cuda_fp16.h>

#include <random>
#include <vector>

/// Small integers, so that every sum of products is exact, whatever its order.
inline std::vector<__half> random_matrix(int rows, int columns, unsigned seed) {
  std::mt19937 random(seed);
  std::uniform_int_distribution<int> small(-8, 8);
  std::vector<__half> matrix(rows * columns);
  for (__half& element : matrix) element = __float2half(float(small(random)));
  return matrix;
}

/// C = A * transpose(B), where A is m x k, B is n x k, and all three are stored row by row.
inline std::vector<float> host_product(const std::vector<__half>& a, const std::vector<__half>& b,
                                       int m, int n, int k) {
  std::vector<float> c(m * n);
  for (int row = 0; row < m; ++row) {
    for (int column = 0; column < n; ++column) {
      for (int i = 0; i < k; ++i) c[row * n + column] += __half2float(a[row * k + i]) * __half2float(b[column * k + i]);
    }
  }
  return c;
}
