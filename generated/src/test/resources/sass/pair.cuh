// What the kernels of SassTest share.
#include <cuda_fp16.h>
#include <ptxsmith/ptx.cuh>
namespace ptx = ptxsmith;
using ptx::dot;

using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;

// Makes the kernels NAME_calls and NAME_asm from one body, which asks `if constexpr (calls)` where they differ.
#define PAIR(name, parameters, arguments)                                      \
  template <bool calls> __device__ __forceinline__ void name parameters;       \
  extern "C" __global__ void name##_calls parameters { name<true> arguments; } \
  extern "C" __global__ void name##_asm parameters { name<false> arguments; }  \
  template <bool calls> __device__ __forceinline__ void name parameters

#define EIGHT(constraint, r) \
  constraint(r[0]), constraint(r[1]), constraint(r[2]), constraint(r[3]), \
  constraint(r[4]), constraint(r[5]), constraint(r[6]), constraint(r[7])

__device__ __forceinline__ u32 shared(const void* pointer) { return u32(__cvta_generic_to_shared(pointer)); }
