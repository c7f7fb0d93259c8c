// Textures and surfaces whose texels say where they are.
#pragma once

#include <algorithm>

#include "check.cuh"

/// `z` is also the layer, or six times the layer plus the face of a cube.
__host__ __device__ inline float4 texel(int x, int y = 0, int z = 0, int level = 0) {
  const float place = 1 + x + 64 * (y + 64 * (z + 64 * level));
  return {place, place + 0.25f, place + 0.5f, place + 0.75f};
}

/// It lives as long as the program. With more than one level, a texture has normalised coordinates.
class Image {
 public:
  /// A dimension that the image lacks is 0. `flags` are those of cudaMalloc3DArray.
  Image(size_t width, size_t height, size_t depth, unsigned flags = 0, int levels = 1) : levels_(levels) {
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<float4>();
    const cudaExtent size = {width, height, depth};
    if (levels == 1) {
      resource_.resType = cudaResourceTypeArray;
      check(cudaMalloc3DArray(&resource_.res.array.array, &format, size, flags), "allocating an image");
      fill(resource_.res.array.array, 0);
      return;
    }
    resource_.resType = cudaResourceTypeMipmappedArray;
    check(cudaMallocMipmappedArray(&resource_.res.mipmap.mipmap, &format, size, levels, flags), "allocating levels");
    for (int level = 0; level < levels; ++level) {
      cudaArray_t array;
      check(cudaGetMipmappedArrayLevel(&array, resource_.res.mipmap.mipmap, level), "finding a level");
      fill(array, level);
    }
  }

  cudaTextureObject_t texture() const {
    cudaTextureDesc sampling = {};
    sampling.normalizedCoords = levels_ > 1;
    sampling.maxMipmapLevelClamp = levels_ - 1;
    cudaTextureObject_t handle;
    check(cudaCreateTextureObject(&handle, &resource_, &sampling, nullptr), "making a texture");
    return handle;
  }

  cudaSurfaceObject_t surface() const {
    cudaSurfaceObject_t handle;
    check(cudaCreateSurfaceObject(&handle, &resource_), "making a surface");
    return handle;
  }

 private:
  static void fill(cudaArray_t array, int level) {
    cudaExtent size;
    check(cudaArrayGetInfo(nullptr, &size, nullptr, array), "asking for the size of an image");
    size = {size.width, std::max<size_t>(size.height, 1), std::max<size_t>(size.depth, 1)};
    std::vector<float4> texels;
    for (size_t i = 0; i < size.width * size.height * size.depth; ++i) {
      texels.push_back(texel(i % size.width, i / size.width % size.height, i / size.width / size.height, level));
    }
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = {texels.data(), size.width * sizeof(float4), size.width, size.height};
    copy.dstArray = array;
    copy.extent = size;
    copy.kind = cudaMemcpyHostToDevice;
    check(cudaMemcpy3D(&copy), "filling an image");
  }

  cudaResourceDesc resource_ = {};
  int levels_;
};

/// A place for each thread of a block of 4 x 3 x 2, far enough from the edges for the offsets of the checks.
struct Place {
  int x = 3 + threadIdx.x, y = 2 + threadIdx.y, z = 1 + threadIdx.z;
};
const dim3 places(4, 3, 2);
