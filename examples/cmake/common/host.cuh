// What the examples share on the host: finding a GPU, moving arrays, and comparing results.
#pragma once

#include <cuda_runtime.h>

#include <cstdlib>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

[[noreturn]] inline void fail(const std::string& why) {
  std::cout << "Failed: " << why << '\n';
  std::exit(EXIT_FAILURE);
}

[[noreturn]] inline void skip(const std::string& why) {
  std::cout << "Skipped: " << why << '\n';
  std::exit(77);  // the SKIP_RETURN_CODE of CMakeLists.txt
}

inline void check(cudaError_t status, const std::string& what) {
  if (status != cudaSuccess) fail(what + ": " + cudaGetErrorString(status));
}

/// Chooses the first GPU from sm_`lowest` to sm_`highest`. Without one, the program ends as skipped.
inline void require_gpu(int lowest, int highest = 9999) {
  int count = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  if (status == cudaErrorInsufficientDriver || status == cudaErrorStubLibrary) {
    skip("there is no CUDA driver, or it is older than this toolkit");
  }
  if (status != cudaErrorNoDevice) check(status, "counting the GPUs");

  for (int device = 0; device < count; ++device) {
    cudaDeviceProp gpu;
    check(cudaGetDeviceProperties(&gpu, device), "asking about a GPU");
    const int sm = 10 * gpu.major + gpu.minor;
    if (lowest <= sm && sm <= highest) {
      check(cudaSetDevice(device), "choosing a GPU");
      std::cout << "Running on " << gpu.name << " (sm_" << sm << ")\n";
      return;
    }
  }
  skip("there is no GPU with sm_" + std::to_string(lowest) + (lowest == highest ? "" : " or later"));
}

inline void wait_for_kernel() {
  check(cudaGetLastError(), "launching the kernel");
  check(cudaDeviceSynchronize(), "running the kernel");
}

template <class T> class DeviceArray {
 public:
  /// Every bit starts as 1, so that a result which is never written does not pass for a zero.
  explicit DeviceArray(size_t size) : size_(size) {
    check(cudaMalloc(&data_, size * sizeof(T)), "allocating");
    check(cudaMemset(data_, 0xff, size * sizeof(T)), "filling");
  }

  explicit DeviceArray(const std::vector<T>& values) : DeviceArray(values.size()) {
    check(cudaMemcpy(data_, values.data(), size_ * sizeof(T), cudaMemcpyHostToDevice), "copying to the GPU");
  }

  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;
  ~DeviceArray() { cudaFree(data_); }

  T* data() const { return data_; }

  std::vector<T> to_host() const {
    std::vector<T> values(size_);
    check(cudaMemcpy(values.data(), data_, size_ * sizeof(T), cudaMemcpyDeviceToHost), "copying from the GPU");
    return values;
  }

 private:
  T* data_ = nullptr;
  size_t size_;
};

/// Counts the elements that do not match the expected ones, and prints the first few.
template <class T, class Match = std::equal_to<T>>
size_t count_wrong(const std::string& what, const std::vector<T>& actual, const std::vector<T>& expected,
                   Match match = {}) {
  size_t wrong = 0;
  for (size_t i = 0; i < expected.size(); ++i) {
    if (!match(actual.at(i), expected[i]) && ++wrong <= 10) {
      std::cout << what << '[' << i << "] is " << +actual[i] << ", not " << +expected[i] << '\n';
    }
  }
  return wrong;
}

/// Ends the program as failed unless the arrays match, which by default means that they are equal.
template <class T, class Match = std::equal_to<T>>
void expect_equal(const char* what, const DeviceArray<T>& result, const std::vector<T>& expected, Match match = {}) {
  const size_t wrong = count_wrong(what, result.to_host(), expected, match);
  if (wrong != 0) fail(std::to_string(wrong) + " of the " + what + " differ from the host's");
  std::cout << "Passed: all " << expected.size() << ' ' << what << " match the host's\n";
}
