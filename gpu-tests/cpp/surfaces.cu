// suld, sust, sured and suq. What a kernel stores, the next one reads with CUDA's own functions.
#include "image.cuh"

constexpr int width = 16, height = 8, depth = 4, texel_bytes = sizeof(float4);

struct Surfaces {
  cudaSurfaceObject_t line, plane, volume, lines, planes;
};

template <dot Geometry, dot Clamp = dot::trap, int N>
__device__ float4 load(cudaSurfaceObject_t surface, const int (&c)[N]) {
  float d[4] = {-1, -1, -1, -1};
  ptx::suld<dot::b, Geometry, dot::v4, dot::b32, Clamp>(d, surface, c);
  return {d[0], d[1], d[2], d[3]};
}

__global__ void loads(Surfaces all) {
  const auto [x, y, z] = Place();
  const int byte = x * texel_bytes;
  expect(load<dot::_1d>(all.line, {byte}), texel(x));
  expect(load<dot::_2d>(all.plane, {byte, y}), texel(x, y));
  expect(load<dot::_3d>(all.volume, {byte, y, z, 99}), texel(x, y, z));
  expect(load<dot::a1d>(all.lines, {z, byte}), texel(x, 0, z));
  expect(load<dot::a2d>(all.planes, {z, byte, y, 99}), texel(x, y, z));
  expect(load<dot::_2d, dot::clamp>(all.plane, {byte, 99}), texel(x, height - 1));
  expect(load<dot::_2d, dot::zero>(all.plane, {byte, 99}), {});

  const float4 here = texel(x, y);
  const unsigned bits = __float_as_uint(here.y);
  expect(ptx::suld<dot::b, dot::_2d, dot::b32, dot::trap>(all.plane, {byte + 4, y}), bits);
  expect(ptx::suld<dot::b, dot::_2d, dot::b16, dot::trap>(all.plane, {byte + 6, y}), bits >> 16);
  expect(ptx::suld<dot::b, dot::_2d, dot::b8, dot::trap>(all.plane, {byte + 6, y}), bits >> 16 & 0xff);
  unsigned char bytes[4] = {};
  ptx::suld<dot::b, dot::_2d, dot::v4, dot::b8, dot::trap>(bytes, all.plane, {byte + 4, y});
  expect(bytes[3] << 24 | bytes[2] << 16 | bytes[1] << 8 | bytes[0], bits);
  float2 halves[2] = {};
  ptx::suld<dot::b, dot::_2d, dot::cg, dot::v2, dot::b64, dot::trap>(halves, all.plane, {byte, y});
  expect(halves, {{here.x, here.y}, {here.z, here.w}});

  // Where the guard is false, the coordinates would trap.
  float kept = -1;
  ptx::suld<dot::b, dot::_2d, dot::b32, dot::trap>(ptx::when(z == 1), kept, all.plane, {byte, z == 1 ? y : 99});
  expect(kept, z == 1 ? here.x : -1);
}

/// Each texel gets the value that it would have on level 1. Threads that share a texel store the same.
__global__ void stores(Surfaces all) {
  const auto [x, y, z] = Place();
  const int byte = x * texel_bytes;
  const float4 on_line = texel(x, 0, 0, 1);
  ptx::sust<dot::b, dot::_1d, dot::v4, dot::b32, dot::trap>(
      all.line, {byte}, {on_line.x, on_line.y, on_line.z, on_line.w});
  ptx::sust<dot::p, dot::_2d, dot::v4, dot::b32, dot::trap>(all.plane, int2{x, y}, texel(x, y, 0, 1));
  ptx::sust<dot::b, dot::_3d, dot::v2, dot::b64, dot::trap>(all.volume, int4{byte, y, z, 99}, texel(x, y, z, 1));
  ptx::sust<dot::b, dot::a1d, dot::b32, dot::trap>(all.lines, {z, byte + 8}, texel(x, 0, z, 1).z);
  ptx::sust<dot::b, dot::a2d, dot::v4, dot::b32, dot::trap>(
      ptx::when(x % 2 == 0), all.planes, int4{z, byte, y, 99}, texel(x, y, z, 1));
  ptx::sured<dot::b, dot::add, dot::_2d, dot::u32, dot::trap>(all.plane, {4, y}, unsigned(z));
  expect(ptx::suq<dot::width>(all.volume), width);
  expect(ptx::suq<dot::height>(all.volume), height);
  expect(ptx::suq<dot::depth>(all.volume), depth);
}

__global__ void stored(Surfaces all) {
  const auto [x, y, z] = Place();
  const int byte = x * texel_bytes;
  const float4 old = texel(x, 0, z);
  expect(surf1Dread<float4>(all.line, byte), texel(x, 0, 0, 1));
  expect(surf2Dread<float4>(all.plane, byte, y), texel(x, y, 0, 1));
  expect(surf3Dread<float4>(all.volume, byte, y, z), texel(x, y, z, 1));
  expect(surf1DLayeredread<float4>(all.lines, byte, z), {old.x, old.y, texel(x, 0, z, 1).z, old.w});
  expect(surf2DLayeredread<float4>(all.planes, byte, y, z), texel(x, y, z, x % 2 == 0));
  expect(surf2Dread<uint4>(all.plane, 0, y).y, __float_as_uint(texel(0, y).y) + blockDim.x * (1 + 2));
}

int main() {
  require_gpu(75);
  const auto surface = [](int h, int d, unsigned flags = 0) {
    return Image(width, h, d, cudaArraySurfaceLoadStore | flags).surface();
  };
  const Surfaces all = {surface(0, 0), surface(height, 0), surface(height, depth), surface(0, depth, cudaArrayLayered),
                        surface(height, depth, cudaArrayLayered)};
  run("suld", loads, 1, places, all);
  run("suq", stores, 1, places, all);
  run("sust and sured", stored, 1, places, all);
  return verdict();
}
