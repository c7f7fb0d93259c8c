// tex, tld4 and txq. Coordinates, gradients and offsets are padded to four registers where a call has several of them.
#include <cuda_fp16.h>

#include "image.cuh"

using Texture = cudaTextureObject_t;
constexpr int width = 64, height = 32, depth = 16, layers = 3, levels = 3;

template <dot... Modifiers, class... Operands> __device__ float4 sample(Texture texture, const Operands&... operands) {
  float d[4] = {};
  ptx::tex<Modifiers...>(d, texture, operands...);
  return {d[0], d[1], d[2], d[3]};
}

/// With float coordinates, and with integer ones.
template <dot... Modifiers, class... Operands> __device__ float4 at(Texture texture, const Operands&... operands) {
  return sample<Modifiers..., dot::v4, dot::f32, dot::f32>(texture, operands...);
}
template <dot... Modifiers, class... Operands> __device__ float4 fetch(Texture texture, const Operands&... operands) {
  return sample<Modifiers..., dot::v4, dot::f32, dot::s32>(texture, operands...);
}

/// The middle of a texel, in normalised coordinates.
__device__ float middle(int texel, int size, int level) { return (texel + 0.5f) / (size >> level); }

__global__ void in_1d(Texture plain, Texture mipmapped) {
  const auto [x, y, z] = Place();
  const int whole[] = {x}, offset[] = {-2};
  const float c[] = {x + 0.5f}, on_2[] = {middle(x, width, 2)}, four[] = {4.0f / width}, none[] = {0};
  expect(fetch<dot::_1d>(plain, whole), texel(x));
  expect(fetch<dot::_1d>(plain, whole, offset), texel(x - 2));
  expect(at<dot::_1d>(plain, c), texel(x));
  expect(at<dot::_1d>(plain, c, offset), texel(x - 2));
  expect(at<dot::level, dot::_1d>(mipmapped, on_2, 2.0f), texel(x, 0, 0, 2));
  expect(at<dot::level, dot::_1d>(mipmapped, on_2, 2.0f, offset), texel(x - 2, 0, 0, 2));
  expect(at<dot::grad, dot::_1d>(mipmapped, on_2, four, none), texel(x, 0, 0, 2));
  expect(at<dot::grad, dot::_1d>(mipmapped, on_2, none, four, offset), texel(x - 2, 0, 0, 2));
}

__global__ void in_2d(Texture plain, Texture mipmapped) {
  const auto [x, y, z] = Place();
  const int whole[] = {x, y}, offset[] = {-2, z};
  const float c[] = {x + 0.5f, y + 0.5f};
  expect(fetch<dot::_2d>(plain, whole), texel(x, y));
  expect(fetch<dot::_2d>(plain, whole, offset), texel(x - 2, y + z));
  expect(at<dot::_2d>(plain, c), texel(x, y));
  expect(at<dot::base, dot::_2d>(plain, c, offset), texel(x - 2, y + z));

  const float on_z[] = {middle(x, width, z), middle(y, height, z)};
  const float across[] = {float(1 << z) / width, 0}, down[] = {0, float(1 << z) / height}, none[] = {0, 0};
  expect(at<dot::level, dot::_2d>(mipmapped, on_z, float(z)), texel(x, y, 0, z));
  expect(at<dot::level, dot::_2d>(mipmapped, on_z, float(z), offset), texel(x - 2, y + z, 0, z));
  expect(fetch<dot::level, dot::_2d>(mipmapped, whole, z, offset), texel(x - 2, y + z, 0, z));
  expect(at<dot::grad, dot::_2d>(mipmapped, on_z, across, none), texel(x, y, 0, z));
  expect(at<dot::grad, dot::_2d>(mipmapped, on_z, none, down, offset), texel(x - 2, y + z, 0, z));

  float4 d = {};
  const float2 as_struct = {c[0], c[1]};
  expect(ptx::tex<dot::_2d, dot::v4, dot::f32, dot::f32>(ptx::with_pred, d, plain, as_struct, int2{1, -1}), true);
  expect(d, texel(x + 1, y - 1));
}

__global__ void in_3d(Texture plain, Texture mipmapped) {
  const auto [x, y, z] = Place();
  const int whole[] = {x, y, z, 9}, offset[] = {-2, 3, 1, 5};
  const float c[] = {x + 0.5f, y + 0.5f, z + 0.5f, 9};
  expect(fetch<dot::_3d>(plain, whole, offset), texel(x - 2, y + 3, z + 1));
  expect(at<dot::_3d>(plain, c), texel(x, y, z));

  const float on_1[] = {middle(x, width, 1), middle(y, height, 1), middle(z, depth, 1), 9};
  const float inwards[] = {0, 0, 2.0f / depth, 0}, none[] = {0, 0, 0, 0};
  expect(at<dot::level, dot::_3d>(mipmapped, on_1, 1.0f, offset), texel(x - 2, y + 3, z + 1, 1));
  expect(at<dot::grad, dot::_3d>(mipmapped, on_1, none, inwards, offset), texel(x - 2, y + 3, z + 1, 1));
}

/// The layer is an integer among floats, so the coordinates are given as bits.
__global__ void in_layers(Texture lines, Texture planes) {
  const auto [x, y, z] = Place();
  const int u = __float_as_int(middle(x, width, 1)), v = __float_as_int(middle(y, height, 1));
  const int in_line[] = {z, u}, in_plane[] = {z, u, v, 9}, whole[] = {z, x, y, 9}, along[] = {4}, offset[] = {-2, 3};
  const float two[] = {2.0f / width}, across[] = {2.0f / width, 0};
  expect(at<dot::level, dot::a1d>(lines, in_line, 1.0f), texel(x, 0, z, 1));
  expect(at<dot::grad, dot::a1d>(lines, in_line, two, two, along), texel(x + 4, 0, z, 1));
  expect(fetch<dot::a2d>(planes, whole), texel(x, y, z));
  expect(at<dot::level, dot::a2d>(planes, in_plane, 1.0f, offset), texel(x - 2, y + 3, z, 1));
  expect(at<dot::grad, dot::a2d>(planes, in_plane, across, across, offset), texel(x - 2, y + 3, z, 1));
}

/// The direction +z is face 4, on which y runs against the rows.
__global__ void in_cubes(Texture cube, Texture cubes) {
  const auto [x, y, z] = Place();
  const float s = 2 * middle(x, height, 1) - 1, t = 1 - 2 * middle(y, height, 1), direction[] = {s, t, 1, 9};
  const int in_layer[] = {z, __float_as_int(s), __float_as_int(t), __float_as_int(1)};
  expect(at<dot::level, dot::cube>(cube, direction, 1.0f), texel(x, y, 4, 1));
  expect(at<dot::level, dot::acube>(cubes, in_layer, 1.0f), texel(x, y, 6 * z + 4, 1));
}

__global__ void other_results(Texture line) {
  const int x = Place().x, whole[] = {x}, offset[] = {1};
  const float4 next = texel(x + 1);
  unsigned bits[4] = {};
  ptx::tex<dot::_1d, dot::v4, dot::u32, dot::s32>(bits, line, whole, offset);
  expect(bits, {__float_as_uint(next.x), __float_as_uint(next.y), __float_as_uint(next.z), __float_as_uint(next.w)});
  __half halves[4] = {};
  ptx::tex<dot::_1d, dot::v4, dot::f16, dot::s32>(halves, line, whole, offset);
  expect(halves, {next.x, next.y, next.z, next.w});
  __half2 pairs[2] = {};
  ptx::tex<dot::_1d, dot::v2, dot::f16x2, dot::s32>(pairs, line, whole, offset);
  expect(pairs, {{next.x, next.y}, {next.z, next.w}});
}

__device__ float4 footprint(float float4::*component, int x, int y) {
  return {texel(x, y + 1).*component, texel(x + 1, y + 1).*component,
          texel(x + 1, y).*component, texel(x, y).*component};
}

__global__ void gather(Texture plane) {
  const auto [x, y, z] = Place();
  const float2 corner = {x + 1.0f, y + 1.0f};
  float4 d = {};
  ptx::tld4<dot::r, dot::_2d, dot::v4, dot::f32, dot::f32>(d, plane, corner);
  expect(d, footprint(&float4::x, x, y));
  ptx::tld4<dot::g, dot::_2d, dot::v4, dot::f32, dot::f32>(d, plane, corner, int2{-2, z});
  expect(d, footprint(&float4::y, x - 2, y + z));
  expect(ptx::tld4<dot::a, dot::_2d, dot::v4, dot::f32, dot::f32>(ptx::with_pred, d, plane, corner, int2{1, -1}), true);
  expect(d, footprint(&float4::w, x + 1, y - 1));
}

/// Only the sizes come from the texture itself. For the rest, the assembler reads a table of `.texref` variables.
__global__ void queries(Texture volume) {
  expect(ptx::txq<dot::width>(volume), width);
  expect(ptx::txq<dot::height>(volume), height);
  expect(ptx::txq<dot::depth>(volume), depth);
  expect(ptx::txq<dot::level, dot::width>(volume, 2), width / 4);
  expect(ptx::txq<dot::level, dot::depth>(volume, 1), depth / 2);
}

int main() {
  require_gpu(75);
  const auto plain = [](int h, int d, unsigned flags = 0) { return Image(width, h, d, flags).texture(); };
  const auto mipmapped = [](int h, int d, unsigned flags = 0) { return Image(width, h, d, flags, levels).texture(); };
  const auto cubes = [](int count, unsigned flags) {
    return Image(height, height, 6 * count, cudaArrayCubemap | flags, levels).texture();
  };
  run("tex.1d", in_1d, 1, places, plain(0, 0), mipmapped(0, 0));
  run("tex.2d", in_2d, 1, places, plain(height, 0), mipmapped(height, 0));
  run("tex.3d", in_3d, 1, places, plain(height, depth), mipmapped(height, depth));
  run("tex.a1d and tex.a2d", in_layers, 1, places, mipmapped(0, layers, cudaArrayLayered),
      mipmapped(height, layers, cudaArrayLayered));
  run("tex.cube and tex.acube", in_cubes, 1, places, cubes(1, 0), cubes(layers, cudaArrayLayered));
  run("tex of integers and halves", other_results, 1, places, plain(0, 0));
  run("tld4", gather, 1, places, plain(height, 0, cudaArrayTextureGather));
  run("txq", queries, 1, 1, mipmapped(height, depth));
  return verdict();
}
