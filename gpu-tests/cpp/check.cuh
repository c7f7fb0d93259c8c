// What the programs share. Each prints a line for each of its checks, goes on after a wrong result, and ends with
// `return verdict()`. The runner reads from its call of `require_gpu` which GPUs it can be built for.
#pragma once

#include <cstdio>
#include <cstring>
#include <type_traits>

#include <ptxsmith/ptx.cuh>

#include "../../examples/cmake/common/host.cuh"

namespace ptx = ptxsmith;
using ptx::dot;
using u64 = unsigned long long;

inline int failed_checks = 0;

inline void report(const std::string& name, size_t compared, size_t wrong) {
  const bool passed = compared != 0 && wrong == 0;
  failed_checks += !passed;
  std::cout << (passed ? "ok " : "WRONG ") << name << ": " << wrong << " of " << compared << " differ" << std::endl;
}

inline int verdict() {
  if (failed_checks != 0) fail(std::to_string(failed_checks) + " checks");
  std::cout << "Passed: all checks\n";
  return EXIT_SUCCESS;
}

/// A check of what a kernel wrote against what the host computed.
template <class T> void compare(const std::string& name, const std::vector<T>& actual, const std::vector<T>& expected) {
  report(name, expected.size(), count_wrong(name, actual, expected));
}

struct Tally {
  unsigned compared, wrong, wrong_on_line[400];
};
__device__ Tally tally;

struct Bits {
  u64 low, high;
};

__device__ __noinline__ void count(Bits actual, Bits expected, int line) {
  atomicAdd(&tally.compared, 1);
  if (actual.low == expected.low && actual.high == expected.high) return;
  atomicAdd(&tally.wrong, 1);
  if (atomicAdd(&tally.wrong_on_line[line % 400], 1) < 2) {
    printf("line %d, block %d, thread %d: %016llx %016llx, not %016llx %016llx\n", line, blockIdx.x, threadIdx.x,
           actual.high, actual.low, expected.high, expected.low);
  }
}

template <class T> struct Given {
  using type = T;
};

/// In a kernel, compares the bits of a result with a value that plain C++ gives.
template <class T>
__device__ void expect(const T& actual, const typename Given<T>::type& expected, int line = __builtin_LINE()) {
  static_assert(sizeof(T) <= sizeof(Bits));
  Bits bits[2] = {};
  memcpy(&bits[0], &actual, sizeof(T));
  memcpy(&bits[1], &expected, sizeof(T));
  count(bits[0], bits[1], line);
}

/// A check by a kernel that calls `expect`. It fails if the kernel never does.
template <class... Parameters, class... Arguments>
void run(const std::string& name, void (*kernel)(Parameters...), dim3 blocks, dim3 threads, Arguments... arguments) {
  Tally counts = {};
  check(cudaMemcpyToSymbol(tally, &counts, sizeof counts), "clearing the tally");
  kernel<<<blocks, threads>>>(arguments...);
  check(cudaGetLastError(), "launching " + name);
  check(cudaMemcpyFromSymbol(&counts, tally, sizeof counts), "running " + name);
  report(name, counts.compared, counts.wrong);
}

/// Test data: no two words are equal, and none is 0 or all ones.
__host__ __device__ constexpr unsigned word(unsigned index) { return (index + 1) * 0x9e3779b1; }

inline std::vector<unsigned> words(int count) {
  std::vector<unsigned> all(count);
  for (int i = 0; i < count; ++i) all[i] = word(i);
  return all;
}
