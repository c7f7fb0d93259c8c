// ld and st in each state space and width, with pointers and typed addresses; cvta and isspacep; and their guards.
#include "check.cuh"

constexpr int threads = 32;

__constant__ uint4 constants[2] = {{}, {word(0), word(1), word(2), word(3)}};

/// Plain C++ writes what ld reads, and reads what st wrote. `address` leads to `cell`.
template <class T, dot... Modifiers, class Address>
__device__ void there_and_back(uint4& cell, Address address, int line = __builtin_LINE()) {
  const uint4 old = {word(threadIdx.x), word(40), word(41), word(42)}, fresh = {~old.x, ~old.y, ~old.z, ~old.w};
  T loaded = {}, wanted, stored;
  memcpy(&wanted, &old, sizeof(T));
  memcpy(&stored, &fresh, sizeof(T));
  uint4 after = old;
  memcpy(&after, &fresh, sizeof(T));

  cell = old;
  if constexpr (std::is_class_v<T> || std::is_array_v<T>) {
    ptx::ld<Modifiers...>(loaded, address);
  } else {
    const auto result = ptx::ld<Modifiers...>(address);  // Its type depends on that of the address.
    static_assert(sizeof result == sizeof loaded);
    memcpy(&loaded, &result, sizeof result);
  }
  ptx::st<Modifiers...>(address, stored);
  expect(loaded, wanted, line);
  expect(cell, after, line);
}

template <dot... Space, class Address> __device__ void each_width(uint4& cell, Address address) {
  there_and_back<signed char, Space..., dot::s8>(cell, address);
  there_and_back<unsigned short, Space..., dot::u16>(cell, address);
  there_and_back<float, Space..., dot::f32>(cell, address);
  there_and_back<u64, Space..., dot::b64>(cell, address);
  there_and_back<unsigned __int128, Space..., dot::b128>(cell, address);
  there_and_back<unsigned char[4], Space..., dot::v4, dot::u8>(cell, address);
  there_and_back<short2, Space..., dot::v2, dot::s16>(cell, address);
  there_and_back<float4, Space..., dot::v4, dot::f32>(cell, address);
  there_and_back<double[2], Space..., dot::v2, dot::f64>(cell, address);
}

__global__ void in_global(uint4* cells) { each_width<dot::global>(cells[threadIdx.x], &cells[threadIdx.x]); }

__global__ void in_local() {
  uint4 cells[2];
  each_width<dot::local>(cells[threadIdx.x % 2], &cells[threadIdx.x % 2]);
}

__global__ void in_shared() {
  __shared__ uint4 cells[threads];
  uint4& cell = cells[threadIdx.x];
  each_width(cell, ptx::shared_addr::of(cells) + threadIdx.x * sizeof cell);
  there_and_back<unsigned[2], dot::shared, dot::v2, dot::u32>(cell, &cell);
  there_and_back<int, dot::volatile_, dot::shared_cta, dot::s32>(cell, &cell);
}

__global__ void generic(uint4* global) {
  __shared__ uint4 shared[threads];
  uint4 local;
  uint4* cell = threadIdx.x % 3 == 0 ? &global[threadIdx.x] : threadIdx.x % 3 == 1 ? &shared[threadIdx.x] : &local;
  each_width(*cell, cell);
  expect(ptx::isspacep<dot::global>(cell), threadIdx.x % 3 == 0);
  expect(ptx::isspacep<dot::shared>(cell), threadIdx.x % 3 == 1);
  expect(ptx::isspacep<dot::local>(cell), threadIdx.x % 3 == 2);
}

__global__ void read_only(const unsigned* global, const __grid_constant__ uint4 parameter) {
  uint4 four = {};
  ptx::ld<dot::const_, dot::v4, dot::u32>(four, &constants[1]);
  expect(four, {word(0), word(1), word(2), word(3)});
  expect(ptx::ld<dot::param>(&parameter.z), 7);
  expect(ptx::ld<dot::global, dot::nc>(&global[threadIdx.x]), word(threadIdx.x));
  expect(ptx::ldu<dot::global>(&global[5]), word(5));
  expect(int(ptx::ld<dot::global>(reinterpret_cast<const signed char*>(global))), static_cast<signed char>(word(0)));
}

__global__ void conversions() {
  __shared__ unsigned cells[threads];
  unsigned* mine = &cells[threadIdx.x];
  const u64 offset = __cvta_generic_to_shared(mine);
  expect(ptx::shared_addr::of(mine).value, offset);
  expect(ptx::cvta<dot::to, dot::shared, dot::u64>(mine), offset);
  expect(u64(ptx::cvta<dot::shared, dot::u64>(offset)), u64(mine));
}

/// Where a guard is false the address is null, so an access that ran would fault.
__global__ void guards(unsigned* cells) {
  const bool on = threadIdx.x % 3 == 0;
  const unsigned first = 4 * threadIdx.x;
  unsigned *mine = &cells[first], *guarded = on ? mine : nullptr;

  unsigned one = 1, four[4] = {1, 2, 3, 4};
  unsigned char byte = 5;
  unsigned __int128 wide = 6;
  ptx::ld<dot::global>(ptx::when(on), one, guarded);
  ptx::ld<dot::global, dot::v4>(ptx::when(on), four, guarded);
  ptx::ld<dot::global, dot::u8>(ptx::when(on), byte, guarded);
  ptx::ld<dot::global, dot::b128>(ptx::when(on), wide, guarded);
  expect(one, on ? word(first) : 1);
  for (int i = 0; i < 4; ++i) expect(four[i], on ? word(first + i) : 1 + i);
  expect(byte, on ? word(first) : 5);
  expect(unsigned(wide), on ? word(first) : 6);
  expect(unsigned(wide >> 96), on ? word(first + 3) : 0);

  ptx::st<dot::global, dot::v2>(ptx::when(on), guarded, {10u, 11u});
  ptx::st<dot::global>(ptx::when(!on), &mine[2], 12u);
  expect(mine[1], on ? 11 : word(first + 1));
  expect(mine[2], on ? word(first + 2) : 12);

  unsigned before = 7;
  ptx::atom<dot::global, dot::add>(ptx::when(on), before, guarded, 100u);
  ptx::red<dot::global, dot::add>(ptx::when(on), guarded, 1000u);
  expect(before, on ? 10 : 7);
  expect(ptx::ld<dot::relaxed, dot::gpu>(mine), on ? 1110 : word(first));
}

int main() {
  require_gpu(75);
  const DeviceArray<uint4> cells(threads);
  const DeviceArray<unsigned> data(words(4 * threads));
  run("global", in_global, 1, threads, cells.data());
  run("shared", in_shared, 1, threads);
  run("local", in_local, 1, threads);
  run("generic", generic, 1, threads, cells.data());
  run("const, param and nc", read_only, 1, threads, data.data(), uint4{5, 6, 7, 8});
  run("cvta", conversions, 1, threads);
  run("guards", guards, 1, threads, data.data());
  return verdict();
}
