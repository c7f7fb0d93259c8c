// Quantises floats to e4m3, with one scale for each group of 128: a value is about its code times its group's scale.
#include <ptxsmith/ptx.cuh>

#include <algorithm>
#include <cmath>
#include <random>

#include "common/host.cuh"

namespace ptx = ptxsmith;
using ptx::dot;

constexpr int group_size = 128;
constexpr float largest_e4m3 = 448;
constexpr float least_range = 1e-10f;  // keeps a group of zeros from a scale of zero

/// A warp takes a group, and each lane four of its values.
__global__ void quantise(const float* values, unsigned char* codes, float* scales) {
  const int first = 4 * (blockIdx.x * blockDim.x + threadIdx.x);
  float x[4];
  ptx::ld<dot::global, dot::nc, dot::v4>(x, &values[first]);

  // Floats without a sign are in the same order as their bits, so an integer reduction finds the largest.
  float range = least_range;
  for (float value : x) range = fmaxf(range, fabsf(value));
  range = __uint_as_float(ptx::redux_sync<dot::max>(__float_as_uint(range), 0xffffffff));

  const float scale = ptx::div<dot::rn>(range, largest_e4m3);
  const float inverse = ptx::rcp<dot::rn>(scale);
  for (float& value : x) value *= inverse;

  // The first operand goes to the upper byte.
  const unsigned short low = ptx::cvt<dot::rn, dot::satfinite, dot::e4m3x2>(x[1], x[0]);
  const unsigned short high = ptx::cvt<dot::rn, dot::satfinite, dot::e4m3x2>(x[3], x[2]);
  ptx::st<dot::global, dot::b32>(&codes[first], ptx::mov<dot::b32>({low, high}));
  ptx::st<dot::global>(ptx::when(first % group_size == 0), &scales[first / group_size], scale);
}

/// What a code without its sign stands for: four bits of exponent with a bias of 7, and three of fraction.
double host_decode(int code) {
  const int exponent = code / 8, fraction = code % 8;
  return exponent == 0 ? std::ldexp(fraction, -9) : std::ldexp(8 + fraction, exponent - 10);
}

/// Tries every finite code. A tie goes to the even one.
unsigned char host_encode(float value) {
  const auto error = [&](int code) { return std::abs(host_decode(code) - std::abs(value)); };
  int best = 0;
  for (int code = 1; code < 0x7f; ++code) {
    if (error(code) < error(best) || (error(code) == error(best) && code % 2 == 0)) best = code;
  }
  return static_cast<unsigned char>(best | (std::signbit(value) ? 0x80 : 0));
}

int main() {
  require_gpu(89);
  const int groups = 64, warps_per_block = 4, count = groups * group_size;

  // Group 0 is all zeros. Group 1 has the scale 1, and many ties. The others reach down to the subnormal codes.
  std::mt19937 random(1);
  std::uniform_real_distribution<float> fraction(-1, 1);
  std::vector<float> values(count);
  for (int i = 0; i < group_size; ++i) values[group_size + i] = largest_e4m3 - 4 * i;
  for (int i = 2 * group_size; i < count; ++i) values[i] = std::ldexp(fraction(random), i / group_size - i % 19);

  std::vector<unsigned char> expected_codes;
  std::vector<float> expected_scales;
  for (int first = 0; first < count; first += group_size) {
    float range = least_range;
    for (int i = first; i < first + group_size; ++i) range = std::max(range, std::abs(values[i]));
    const float scale = range / largest_e4m3;
    expected_scales.push_back(scale);
    for (int i = first; i < first + group_size; ++i) expected_codes.push_back(host_encode(values[i] * (1 / scale)));
  }

  const DeviceArray<float> input(values), scales(groups);
  const DeviceArray<unsigned char> codes(count);
  quantise<<<groups / warps_per_block, 32 * warps_per_block>>>(input.data(), codes.data(), scales.data());
  wait_for_kernel();
  expect_equal("scales", scales, expected_scales);
  expect_equal("codes", codes, expected_codes);
}
