// 256 x 256 -> 512-bit products, with carry chains. A number is 32-bit words, the lowest first.
#include <ptxsmith/chains.cuh>

#include <algorithm>
#include <random>

#include "common/host.cuh"

namespace ptx = ptxsmith;

constexpr int words = 8;

/// A product of two words is two words wide, so those of every second word of `a` lie end to end, and one chain adds
/// them all. Products that start at an even word have one sum and the others another: that keeps each pair of words in
/// a pair of registers, where one IMAD.WIDE does both halves.
__device__ void multiply(unsigned* product, const unsigned* a, const unsigned* b) {
  const unsigned every_second[2][words / 2] = {{a[0], a[2], a[4], a[6]}, {a[1], a[3], a[5], a[7]}};
  unsigned sums[2][2 * words + 1] = {};
#pragma unroll
  for (int i = 0; i < words; ++i) {
#pragma unroll
    for (int first = 0; first < 2; ++first) {
      unsigned* window = &sums[(i + first) % 2][i + first];
      // The word above the window holds at most one earlier carry, so it cannot overflow.
      window[words] += ptx::mad_wide_chain<words>(window, every_second[first], b[i], window);
    }
  }
  ptx::add_chain<2 * words>(product, sums[0], sums[1]);
}

__global__ void multiply_all(unsigned* products, const unsigned* a, const unsigned* b, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) multiply(&products[2 * words * i], &a[words * i], &b[words * i]);
}

/// Long multiplication, into a product that starts as zero.
void host_multiply(unsigned* product, const unsigned* a, const unsigned* b) {
  for (int i = 0; i < words; ++i) {
    unsigned long long sum = 0;
    for (int j = 0; j < words; ++j) {
      sum = (sum >> 32) + product[i + j] + 1ull * a[j] * b[i];
      product[i + j] = unsigned(sum);
    }
    product[i + words] = unsigned(sum >> 32);
  }
}

int main() {
  require_gpu(75);
  const int count = 1000, threads = 128;

  // Words of all zeros and all ones make carries run far. The first product is the largest there is.
  std::mt19937 random(1);
  const auto random_word = [&] { return unsigned(random() % 2 ? random() : random() % 4 ? ~0u : 0); };
  std::vector<unsigned> a(words * count, ~0u), b(words * count, ~0u), expected(2 * words * count);
  std::generate(a.begin() + words, a.end(), random_word);
  std::generate(b.begin() + words, b.end(), random_word);
  for (int i = 0; i < count; ++i) host_multiply(&expected[2 * words * i], &a[words * i], &b[words * i]);

  const DeviceArray<unsigned> gpu_a(a), gpu_b(b), products(expected.size());
  multiply_all<<<(count + threads - 1) / threads, threads>>>(products.data(), gpu_a.data(), gpu_b.data(), count);
  wait_for_kernel();
  expect_equal("words", products, expected);
}
