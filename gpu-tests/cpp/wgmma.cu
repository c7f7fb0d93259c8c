// wgmma.mma_async with each kind of operand list. Accumulators of 10 registers or more are padded to 32, 64 or 128, so
// the widths include the least and the greatest of each range.
#include "../../examples/cmake/common/tensor_core.cuh"
#include "check.cuh"
#include "wgmma_problem.cuh"

#define SHAPES(k)                                                                                             \
  {dot::m64n8##k,   dot::m64n16##k,  dot::m64n24##k,  dot::m64n32##k,  dot::m64n40##k,  dot::m64n48##k,       \
   dot::m64n56##k,  dot::m64n64##k,  dot::m64n72##k,  dot::m64n80##k,  dot::m64n88##k,  dot::m64n96##k,       \
   dot::m64n104##k, dot::m64n112##k, dot::m64n120##k, dot::m64n128##k, dot::m64n136##k, dot::m64n144##k,      \
   dot::m64n152##k, dot::m64n160##k, dot::m64n168##k, dot::m64n176##k, dot::m64n184##k, dot::m64n192##k,      \
   dot::m64n200##k, dot::m64n208##k, dot::m64n216##k, dot::m64n224##k, dot::m64n232##k, dot::m64n240##k,      \
   dot::m64n248##k, dot::m64n256##k}
constexpr dot shapes[][32] = {SHAPES(k8), SHAPES(k16), SHAPES(k32), SHAPES(k64)};
template <int N, int K> constexpr dot shape = shapes[K == 64 ? 3 : K / 16][N / 8 - 1];

template <class T> constexpr dot type = dot::f16;
template <> constexpr dot type<__nv_bfloat16> = dot::bf16;
template <> constexpr dot type<float> = dot::tf32;
template <> constexpr dot type<__nv_fp8_e4m3> = dot::e4m3;
template <> constexpr dot type<__nv_fp8_e5m2> = dot::e5m2;
template <> constexpr dot type<signed char> = dot::s8;
template <> constexpr dot type<unsigned char> = dot::u8;

enum Layout { dense, transposed_b, sparse };

/// The variants that differ only in their width.
template <class Sum, class A, class B, Layout layout = dense> struct Family {
  using SumType = Sum;
  using AType = A;
  using BType = B;
  using Register = std::conditional_t<sizeof(Sum) == 2, __half2, Sum>;
  static constexpr bool is_sparse = layout == sparse, is_transposed = layout == transposed_b;
  static constexpr bool is_scaled = !std::is_integral_v<Sum>;
  static constexpr int b_bytes = is_sparse ? 64 : 32, selector = sizeof(A) == 1 ? 0 : 1;
  static constexpr dot sum_type = !is_scaled ? dot::s32 : sizeof(Sum) == 2 ? dot::f16 : dot::f32;

  /// Starts d = sign * a * b, plus d if `adds`. Integers take no sign.
  template <int N, int sign, class D, class Left>
  static __device__ __forceinline__ void start(D& d, const Left& a, u64 b, unsigned metadata, bool adds) {
    const auto call = [&](auto... last) {
      constexpr dot size = shape<N, b_bytes / sizeof(B)>;
      if constexpr (is_sparse) {
        ptx::wgmma_mma_async<dot::sp, size, sum_type, type<A>, type<B>>(
            d, a, b, metadata, ptx::imm<selector>, adds, last...);
      } else {
        ptx::wgmma_mma_async<size, sum_type, type<A>, type<B>>(d, a, b, adds, last...);
      }
    };
    if constexpr (!is_scaled) call();
    else if constexpr (sizeof(A) != 2) call(ptx::imm<sign>, ptx::imm<1>);
    else if constexpr (std::is_array_v<Left>) call(ptx::imm<sign>, ptx::imm<1>, ptx::imm<is_transposed>);
    else call(ptx::imm<1>, ptx::imm<sign>, ptx::imm<0>, ptx::imm<is_transposed>);
  }
};

struct Inputs {
  const char *a_strips, *a_rows, *b_strips;
  const unsigned* metadata;
};

template <class Tile> __device__ __noinline__ u64 share(Tile& tile, const char* from) {
  for (int i = threadIdx.x; i < sizeof tile; i += warpgroup) reinterpret_cast<char*>(&tile)[i] = from[i];
  ptx::fence<dot::proxy, dot::async>();
  __syncthreads();
  return tile.descriptor(0);
}

/// What one thread passes: a descriptor of one A, its fragment of another, and a descriptor of B.
template <class F, int N> struct Operands {
  u64 a, b;
  unsigned fragment[4], metadata;

  __device__ __forceinline__ explicit Operands(const Inputs& inputs) : metadata(inputs.metadata[threadIdx.x]) {
    __shared__ Strips<64, 16> a_tile;
    __shared__ Strips<N, F::b_bytes / 2> b_tile;
    a = share(a_tile, inputs.a_strips);
    b = share(b_tile, inputs.b_strips);
    const auto rows = reinterpret_cast<const unsigned(*)[8]>(inputs.a_rows);
    const int upper_row = threadIdx.x / 32 * 16 + threadIdx.x % 32 / 4;
#pragma unroll
    for (int i = 0; i < 4; ++i) fragment[i] = rows[upper_row + i % 2 * 8][i / 2 * 4 + threadIdx.x % 4];
  }
};

template <class T, int Count> struct alignas(8) Registers {
  T each[Count];
};

/// Two products into one array. Block 0 overwrites what the accumulators held, and block 1 adds to it.
template <class F, int N> __global__ void __launch_bounds__(warpgroup) in_one_group(Inputs inputs, void* sums) {
  using Held = Registers<typename F::Register, N / 2 * sizeof(typename F::SumType) / 4>;
  Operands<F, N> with(inputs);
  Held& mine = static_cast<Held*>(sums)[blockIdx.x * warpgroup + threadIdx.x];
  Held d = mine;
  ptx::wgmma_fence(d.each, with.fragment);
  F::template start<N, -1>(d.each, with.a, with.b, with.metadata, blockIdx.x == 1);
  F::template start<N, 1>(d.each, with.fragment, with.b, with.metadata, true);
  ptx::wgmma_commit_group();
  ptx::wgmma_wait_group(d.each, ptx::imm<0>);
  mine = d;
}

/// The same sums from two structs, of which the first is read while the second is still being written.
template <class F, int N> __global__ void __launch_bounds__(warpgroup) in_two_groups(Inputs inputs, void* sums) {
  using Held = Registers<typename F::SumType, N / 2>;
  Operands<F, N> with(inputs);
  Held& mine = static_cast<Held*>(sums)[blockIdx.x * warpgroup + threadIdx.x];
  Held first = mine, second = mine;
  ptx::wgmma_fence(first, second, with.fragment);
  F::template start<N, -1>(first, with.a, with.b, with.metadata, blockIdx.x == 1);
  ptx::wgmma_commit_group();
  F::template start<N, 1>(second, with.fragment, with.b, with.metadata, false);
  ptx::wgmma_commit_group();
  ptx::wgmma_wait_group(first, ptx::imm<1>);
  mine = first;
  ptx::wgmma_wait_group(ptx::imm<0>, second, with.fragment);
#pragma unroll
  for (int i = 0; i < N / 2; ++i) mine.each[i] += second.each[i];
}

template <class F> void check_kernel(const std::string& name, int n, void (*kernel)(Inputs, void*)) {
  using Sum = typename F::SumType;
  const Matrix a = Matrix::random<typename F::AType>(64, 32), other_a = Matrix::random<typename F::AType>(64, 32);
  const Matrix b = Matrix::random<typename F::BType>(n, F::b_bytes);
  const Sparsity sparsity(a.element_bytes);
  const std::vector<float> first = product(a, b, sparsity, F::selector);
  const std::vector<float> second = product(other_a, b, sparsity, F::selector);

  std::vector<Sum> before;
  std::vector<float> expected;
  for (int block = 0; block < 2; ++block) {
    for (size_t i = 0; i < first.size(); ++i) {
      const float held = 1 + i % 509;
      before.push_back(held);
      expected.push_back(block * held + (F::is_scaled ? -first[i] : first[i]) + second[i]);
    }
  }

  const DeviceArray<char> a_strips(a.strips()), a_rows(other_a.bytes), b_strips(b.strips(F::is_transposed));
  const DeviceArray<unsigned> metadata(sparsity.metadata);
  const DeviceArray<Sum> sums(before);
  kernel<<<2, warpgroup>>>({a_strips.data(), a_rows.data(), b_strips.data(), metadata.data()}, sums.data());
  wait_for_kernel();
  const std::vector<Sum> after = sums.to_host();
  compare(name + ", n = " + std::to_string(n), std::vector<float>(after.begin(), after.end()), expected);
}

template <class F, int... N> void check_widths(const std::string& name) {
  (check_kernel<F>(name, N, in_one_group<F, N>), ...);
}

int main() {
  require_gpu(90, 90);
  using half = __half;
  using bf16 = __nv_bfloat16;
  using e4m3 = __nv_fp8_e4m3;
  using e5m2 = __nv_fp8_e5m2;
  using s8 = signed char;
  using u8 = unsigned char;

  check_widths<Family<float, half, half>, 8, 16, 24, 56, 64, 72, 120, 128, 136, 248, 256>("f32 += f16");
  check_widths<Family<half, half, half>, 8, 24, 32, 40, 120, 128, 136, 248, 256>("f16 += f16");
  check_widths<Family<float, bf16, bf16, transposed_b>, 16, 40, 104>("f32 += bf16, B transposed");
  check_widths<Family<float, float, float>, 8, 48, 64, 200>("f32 += tf32");
  check_widths<Family<float, e4m3, e5m2>, 32, 88>("f32 += e4m3 * e5m2");
  check_widths<Family<half, e5m2, e4m3>, 16, 56, 184>("f16 += e5m2 * e4m3");
  check_widths<Family<int, s8, s8>, 8, 24, 64, 144>("s32 += s8");
  check_widths<Family<int, u8, s8>, 80>("s32 += u8 * s8");
  check_widths<Family<float, half, half, sparse>, 8, 24, 64, 152>("f32 += sparse f16");
  check_widths<Family<half, half, half, sparse>, 72>("f16 += sparse f16");
  check_widths<Family<float, float, float, sparse>, 40>("f32 += sparse tf32");
  check_widths<Family<half, e4m3, e4m3, sparse>, 48>("f16 += sparse e4m3");
  check_widths<Family<int, s8, u8, sparse>, 96>("s32 += sparse s8 * u8");

  using Floats = Family<float, half, half>;
  using Halves = Family<half, half, half>;
  check_kernel<Floats>("two groups of f32", 40, in_two_groups<Floats, 40>);
  check_kernel<Floats>("two groups of f32", 64, in_two_groups<Floats, 64>);
  check_kernel<Halves>("two groups of single halves", 48, in_two_groups<Halves, 48>);
  return verdict();
}
