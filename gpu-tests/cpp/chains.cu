// The five carry chains against the host's arithmetic, and the carry as a value.
#include <ptxsmith/chains.cuh>

#include "check.cuh"

using u128 = unsigned __int128;
enum Chain { add, sub, mad_lo, mad_hi, mad_wide };
constexpr int threads = 256;

/// A row of inputs is a, b, the factor and the carry. The b of a product is its addend.
constexpr __host__ __device__ int inputs_for(int n) { return 2 * n + 2; }

template <Chain chain, int N, class D, class A, class B, class Word, class... Carry>
__device__ __forceinline__ unsigned call(D&& d, const A& a, const B& b, Word factor, Carry... carry) {
  if constexpr (chain == add) return ptx::add_chain<N>(d, a, b, carry...);
  else if constexpr (chain == sub) return ptx::sub_chain<N>(d, a, b, carry...);
  else if constexpr (chain == mad_lo) return ptx::mad_lo_chain<N>(d, a, factor, b, carry...);
  else if constexpr (chain == mad_hi) return ptx::mad_hi_chain<N>(d, a, factor, b, carry...);
  else return ptx::mad_wide_chain<N>(d, a, factor, b, carry...);
}

/// Writes the words and the carry twice: first with no carry coming in, then with one and with `d` a word above `b`.
template <Chain chain, int N, class Word> __global__ void run_chain(const Word* inputs, Word* outputs) {
  const Word *a = &inputs[threadIdx.x * inputs_for(N)], *b = a + N, factor = a[2 * N];
  Word *apart = &outputs[threadIdx.x * 2 * (N + 1)], *overlapping = apart + N + 1;
  apart[N] = call<chain, N>(apart, a, b, factor);
#pragma unroll 1
  for (int i = 0; i < N; ++i) overlapping[i] = b[i];
  overlapping[0] = call<chain, N>(overlapping + 1, a, overlapping, factor, unsigned(a[2 * N + 1] % 2));
}

/// Appends the words, and returns the carry.
template <class Word> Word host_chain(Chain chain, int n, const Word* a, Word carry, std::vector<Word>& d) {
  constexpr int bits = 8 * sizeof(Word);
  const Word *b = a + n, factor = a[2 * n];
  for (int i = 0; i < n; ++i) {
    const u128 product = u128(a[chain == mad_wide ? i / 2 : i]) * factor;
    const bool is_high = chain == mad_hi || (chain == mad_wide && i % 2 == 1);
    const Word term = chain == add ? a[i] : Word(is_high ? product >> bits : product);
    const u128 sum = chain == sub ? u128(a[i]) - b[i] - carry : u128(term) + b[i] + carry;
    d.push_back(Word(sum));
    carry = sum >> bits != 0;
  }
  return carry;
}

template <class Word> void check_chain(Chain chain, int n, void (*kernel)(const Word*, Word*)) {
  // In every second row b is such that a carry runs through all the words, if one starts.
  std::vector<Word> inputs, expected;
  for (int i = 0; i < threads * inputs_for(n); ++i) {
    inputs.push_back(std::rand() % 2 ? Word(0x9e3779b97f4a7c15 * std::rand()) : Word(std::rand() % 3) - 1);
  }
  for (int row = 0; row < threads; ++row) {
    Word *a = &inputs[row * inputs_for(n)], *b = a + n;
    if (row % 2 == 0) {
      std::vector<Word> terms;
      std::fill(b, b + n, 0);
      host_chain<Word>(chain, n, a, 0, terms);
      for (int i = 0; i < n; ++i) b[i] = chain == sub ? terms[i] : ~terms[i];
      b[0] += row % 4 / 2;
    }
    const Word carry = host_chain<Word>(chain, n, a, 0, expected);
    expected.insert(expected.end(), {carry, 0});
    const size_t below = expected.size() - 1;
    const Word second_carry = host_chain<Word>(chain, n, a, a[2 * n + 1] % 2, expected);
    expected[below] = second_carry;
  }

  const DeviceArray<Word> gpu_inputs(inputs), outputs(expected.size());
  kernel<<<1, threads>>>(gpu_inputs.data(), outputs.data());
  wait_for_kernel();
  const std::string names[] = {"add", "sub", "mad_lo", "mad_hi", "mad_wide"};
  compare(names[chain] + "_chain of " + std::to_string(n) + " x " + std::to_string(8 * sizeof(Word)) + " bits",
          outputs.to_host(), expected);
}

template <Chain chain, class Word, int... N> void check_lengths() {
  (check_chain<Word>(chain, N, run_chain<chain, N, Word>), ...);
}

template <Chain... chain> void check_chains() {
  (check_lengths<chain, unsigned, 1, 7, 16, 17, 35>(), ...);
  (check_lengths<chain, u64, 2, 16, 19>(), ...);
}

/// Between the halves of each sum is one of 128 bits, for which the compiler uses the flag itself.
__global__ void carry_as_value(const u64* inputs, u64* outputs) {
  const u64 *in = &inputs[threadIdx.x * 4], a = in[0], b = in[1];
  const unsigned a_low = a, a_high = a >> 32, b_low = b, b_high = b >> 32;
  u128 between = u128(in[2]) << 64 | in[3];

  const auto [sum_low, carry] = ptx::add<dot::cc>(a_low, b_low);
  between += u128(a) << 64 | b;
  const auto [difference_low, borrow] = ptx::sub<dot::cc>(a_low, b_low);
  const auto [sum_high, carry_out] = ptx::addc<dot::cc>(a_high, b_high, carry);
  const auto [product_low, product_carry] = ptx::mad<dot::lo, dot::cc>(a_low, b_low, unsigned(in[2]));
  between -= u128(b) << 64 | a;
  const unsigned difference_high = ptx::subc(a_high, b_high, borrow);
  const unsigned product_high = ptx::madc<dot::hi>(a_low, b_low, unsigned(in[2] >> 32), product_carry);

  u64* out = &outputs[threadIdx.x * 6];
  out[0] = u64(sum_high) << 32 | sum_low;
  out[1] = u64(difference_high) << 32 | difference_low;
  out[2] = u64(product_high) << 32 | product_low;
  out[3] = 2 * carry_out + borrow;
  out[4] = between;
  out[5] = between >> 64;
}

void check_carry_as_value() {
  std::vector<u64> inputs, expected;
  for (int row = 0; row < threads; ++row) {
    u64 in[4];
    for (u64& value : in) inputs.push_back(value = 0x9e3779b97f4a7c15 * std::rand());
    const u64 a = in[0], b = in[1];
    const u128 between = (u128(in[2]) << 64 | in[3]) + (u128(a) << 64 | b) - (u128(b) << 64 | a);
    const u64 product = u64(unsigned(a)) * unsigned(b) + in[2], flags = 2 * (a + b < a) + (unsigned(a) < unsigned(b));
    expected.insert(expected.end(), {a + b, a - b, product, flags, u64(between), u64(between >> 64)});
  }
  const DeviceArray<u64> gpu_inputs(inputs), outputs(expected.size());
  carry_as_value<<<1, threads>>>(gpu_inputs.data(), outputs.data());
  wait_for_kernel();
  compare("the carry as a value", outputs.to_host(), expected);
}

int main() {
  require_gpu(75);
  check_chains<add, sub, mad_lo, mad_hi, mad_wide>();
  check_carry_as_value();
  return verdict();
}
