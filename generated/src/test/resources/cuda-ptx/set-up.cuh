// What the kernels of CudaPtxTest share. It includes nothing, so that NVRTC takes it too.
template <class A, class B> inline constexpr bool same = false;
template <class A> inline constexpr bool same<A, A> = true;

template <int N> struct alignas(8 * N) wide { unsigned long long part[N]; };

/// Reads each input from a place of its own, and writes each result to one.
struct ports {
  char* in;
  char* out;

  template <class T> __device__ __forceinline__ void get(T& value) { value = *(volatile T*)in; in += 8; }
  __device__ __forceinline__ void get(bool& value) { value = next<unsigned>() != 0; }
  template <int N> __device__ __forceinline__ void get(wide<N>& value) { get(value.part); }
  template <class T, int N> __device__ __forceinline__ void get(T (&values)[N]) {
#pragma unroll
    for (int i = 0; i < N; i++) get(values[i]);
  }
  template <class T> __device__ __forceinline__ T next() { T value; get(value); return value; }

  template <class T> __device__ __forceinline__ void put(const T& value) { *(volatile T*)out = value; out += 8; }
  __device__ __forceinline__ void put(const bool& value) { put(value ? 1u : 0u); }
  template <int N> __device__ __forceinline__ void put(const wide<N>& value) { put(value.part); }
  template <class T, int N> __device__ __forceinline__ void put(const T (&values)[N]) {
#pragma unroll
    for (int i = 0; i < N; i++) put(values[i]);
  }
};

#define KERNEL(name, ...) \
  extern "C" __global__ void name(char* in, char* out) { [[maybe_unused]] ports io{in, out}; __VA_ARGS__ }
