// The host's side of the wgmma checks: random matrices in the layouts that the instruction reads, and their products.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#include <cstdlib>
#include <cstring>
#include <type_traits>
#include <vector>

constexpr int warpgroup = 128;

/// Rows of small integers, so that every type holds them and every sum is exact.
struct Matrix {
  int rows, columns, element_bytes;
  std::vector<int> values;
  std::vector<char> bytes;

  template <class T> static Matrix random(int rows, int row_bytes) {
    Matrix matrix{rows, row_bytes / int(sizeof(T)), sizeof(T), {}, std::vector<char>(rows * row_bytes)};
    for (int i = 0; i < rows * matrix.columns; ++i) {
      const int small = std::rand() % 7 - 3;
      matrix.values.push_back(std::is_unsigned_v<T> ? 128 + small : small);
      const T element(float(matrix.values[i]));
      std::memcpy(&matrix.bytes[i * sizeof(T)], &element, sizeof(T));
    }
    return matrix;
  }

  int at(int row, int column) const { return values[row * columns + column]; }

  /// As `Strips` has it. A transposed matrix, which must have 16-bit elements, has each 8 x 8 block mirrored.
  std::vector<char> strips(bool transposed = false) const {
    const int per_strip = 16 / element_bytes;
    std::vector<char> laid(bytes.size());
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        const int block = column / per_strip * rows + row / 8 * 8;
        const int place = transposed ? (block + column % 8) * 8 + row % 8
                                     : (block + row % 8) * per_strip + column % per_strip;
        std::memcpy(&laid[place * element_bytes], &bytes[(row * columns + column) * element_bytes], element_bytes);
      }
    }
    return laid;
  }
};

/// Which elements of a sparse A are kept. Each nibble names two of four places, or for 32-bit elements one of two.
struct Sparsity {
  int element_bytes;
  std::vector<unsigned> metadata;  // for each thread. Those that the selector leaves out have some too.

  explicit Sparsity(int element_bytes) : element_bytes(element_bytes), metadata(warpgroup) {
    const unsigned nibbles[] = {0b0100, 0b1110, 0b1000, 0b1100, 0b1001, 0b1101};
    for (unsigned& bits : metadata) {
      for (int i = 0; i < 8; ++i) bits = bits << 4 | nibbles[std::rand() % (element_bytes == 4 ? 2 : 6)];
    }
  }

  /// The column in the whole A of a kept element.
  int column(int row, int kept, int selector) const {
    const int first_thread = row / 16 * 32 + row % 8 * 4, lower = row / 8 % 2;
    const int pair = element_bytes == 4 ? 2 * kept : kept;  // A 32-bit element counts as two halves.
    const unsigned bits = element_bytes == 1
        ? metadata[first_thread + pair / 16 * 2 + lower] >> pair % 16 * 2
        : metadata[first_thread + 2 * selector + pair / 8] >> (16 * lower + pair % 8 * 2);
    const int place = pair / 2 * 4 + bits % 4;
    return element_bytes == 4 ? place / 2 : place;
  }
};

/// A * transpose(B) as the threads hold it, one after the other. A is sparse if its rows are shorter than those of B.
inline std::vector<float> product(const Matrix& a, const Matrix& b, const Sparsity& sparsity, int selector) {
  std::vector<float> sums;
  for (int thread = 0; thread < warpgroup; ++thread) {
    for (int i = 0; i < b.rows / 2; ++i) {
      const int row = thread / 32 * 16 + i / 2 % 2 * 8 + thread % 32 / 4, column = i / 4 * 8 + thread % 4 * 2 + i % 2;
      int sum = 0;
      for (int k = 0; k < a.columns; ++k) {
        sum += a.at(row, k) * b.at(column, a.columns < b.columns ? sparsity.column(row, k, selector) : k);
      }
      sums.push_back(sum);
    }
  }
  return sums;
}
