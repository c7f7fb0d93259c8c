// The kernel around the calls in calls.txt. The benchmark puts them in the place of CALLS.
#define global(pointer) __cvta_generic_to_global(pointer)
#define shared(pointer) static_cast<unsigned>(__cvta_generic_to_shared(pointer))

#ifdef __CUDACC_RTC__ // cuda::ptx takes just the type that its uint64_t stands for
using u64 = unsigned long long;
using s64 = long long;
#else
using u64 = unsigned long;
using s64 = long;
#endif

__global__ void kernel(unsigned* g, int* gi, float* gf, u64* gl, double* gd, unsigned short* gh, void* map) {
  __shared__ int s[64];
  __shared__ unsigned su[64];
  __shared__ u64 bar[1];
  unsigned u = *g, b = 0;
  int i = *gi;
  float f = *gf;
  u64 ul = *gl;
  s64 ll = gl[1];
  double d = *gd;
  unsigned short h = *gh;
  const int c1[] = {i}, c2[] = {i, i}, c3[] = {i, i, i};
  CALLS
  *gd = u + b + i + f + ul + ll + d + h;
}
