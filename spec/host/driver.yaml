# The part of the CUDA driver API that the Java runtime calls.
library: CudaDriver
summary: The CUDA driver.
header: cuda.h
property: ptxsmith.cuda.library
files:
  linux: [libcuda.so.1]
  windows: [nvcuda.dll]
status: CUresult

typedefs:
  CUdevice: int
  CUdeviceptr: unsigned long long
  cuuint32_t: unsigned
  cuuint64_t: uint64_t
handles: [CUcontext, CUmodule, CUfunction, CUstream, CUevent]

functions:
  cuInit: {takes: [unsigned flags]}
  cuDriverGetVersion: {takes: [int* version]}
  cuGetErrorString: {takes: [CUresult error, const char** text]}

  cuDeviceGetCount: {takes: [int* count]}
  cuDeviceGet: {takes: [CUdevice* device, int ordinal]}
  cuDeviceGetName: {takes: [char* name, int length, CUdevice device]}
  cuDeviceGetAttribute: {takes: [int* value, CUdevice_attribute attribute, CUdevice device]}
  cuDevicePrimaryCtxRetain: {takes: [CUcontext* context, CUdevice device]}
  cuDevicePrimaryCtxRelease: {symbol: cuDevicePrimaryCtxRelease_v2, takes: [CUdevice device]}
  cuCtxGetCurrent: {takes: [CUcontext* context], trivial: true}
  cuCtxSetCurrent: {takes: [CUcontext context]}
  cuCtxSynchronize: {}

  cuModuleLoadDataEx:
    takes: [CUmodule* module, const void* image, unsigned count, CUjit_option* options, void** values]
  cuModuleUnload: {takes: [CUmodule module]}
  cuModuleGetFunction: {takes: [CUfunction* function, CUmodule module, const char* name]}
  cuModuleGetGlobal:
    symbol: cuModuleGetGlobal_v2
    takes: [CUdeviceptr* address, size_t* bytes, CUmodule module, const char* name]
  cuFuncGetAttribute: {takes: [int* value, CUfunction_attribute attribute, CUfunction function]}
  cuFuncSetAttribute: {takes: [CUfunction function, CUfunction_attribute attribute, int value]}

  cuMemAlloc: {symbol: cuMemAlloc_v2, takes: [CUdeviceptr* address, size_t bytes]}
  cuMemFree: {symbol: cuMemFree_v2, takes: [CUdeviceptr address]}
  cuMemAllocHost: {symbol: cuMemAllocHost_v2, takes: [void** address, size_t bytes]}
  cuMemFreeHost: {takes: [void* address]}
  cuMemsetD8: {symbol: cuMemsetD8_v2, takes: [CUdeviceptr to, unsigned char value, size_t bytes]}
  cuMemcpyHtoD: {symbol: cuMemcpyHtoD_v2, takes: [CUdeviceptr to, const void* from, size_t bytes]}
  cuMemcpyDtoH: {symbol: cuMemcpyDtoH_v2, takes: [void* to, CUdeviceptr from, size_t bytes]}
  cuMemcpyHtoDAsync:
    symbol: cuMemcpyHtoDAsync_v2
    takes: [CUdeviceptr to, const void* from, size_t bytes, CUstream stream]
  cuMemcpyDtoHAsync:
    symbol: cuMemcpyDtoHAsync_v2
    takes: [void* to, CUdeviceptr from, size_t bytes, CUstream stream]
  cuMemcpyDtoDAsync:
    symbol: cuMemcpyDtoDAsync_v2
    takes: [CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream]

  cuStreamCreate: {takes: [CUstream* stream, unsigned flags]}
  cuStreamDestroy: {symbol: cuStreamDestroy_v2, takes: [CUstream stream]}
  cuStreamSynchronize: {takes: [CUstream stream]}
  cuStreamWaitEvent: {takes: [CUstream stream, CUevent event, unsigned flags]}
  cuEventCreate: {takes: [CUevent* event, unsigned flags]}
  cuEventDestroy: {symbol: cuEventDestroy_v2, takes: [CUevent event]}
  cuEventRecord: {takes: [CUevent event, CUstream stream]}
  cuEventQuery: {takes: [CUevent event]}
  cuEventSynchronize: {takes: [CUevent event]}
  cuEventElapsedTime:
    # Drivers before CUDA 12.8 have only the second.
    symbol: [cuEventElapsedTime_v2, cuEventElapsedTime]
    takes: [float* milliseconds, CUevent start, CUevent end]

  cuLaunchKernel:
    takes:
      [CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX, unsigned blockY,
       unsigned blockZ, unsigned sharedBytes, CUstream stream, void** arguments, void** extra]
  cuLaunchKernelEx: {takes: [const CUlaunchConfig* config, CUfunction function, void** arguments, void** extra]}

  cuTensorMapEncodeTiled:
    takes:
      [CUtensorMap* map, CUtensorMapDataType type, cuuint32_t rank, void* address, const cuuint64_t* sizes,
       const cuuint64_t* strides, const cuuint32_t* box, const cuuint32_t* steps, CUtensorMapInterleave interleave,
       CUtensorMapSwizzle swizzle, CUtensorMapL2promotion promotion, CUtensorMapFloatOOBfill fill]
  cuTensorMapEncodeIm2col:
    takes:
      [CUtensorMap* map, CUtensorMapDataType type, cuuint32_t rank, void* address, const cuuint64_t* sizes,
       const cuuint64_t* strides, const int* lowerCorner, const int* upperCorner, cuuint32_t channels,
       cuuint32_t pixels, const cuuint32_t* steps, CUtensorMapInterleave interleave, CUtensorMapSwizzle swizzle,
       CUtensorMapL2promotion promotion, CUtensorMapFloatOOBfill fill]

structs:
  CUtensorMap: {size: 128, alignment: 128}
  CUlaunchAttribute:
    size: 72
    alignment: 8
    fields:
      0: CUlaunchAttributeID id
      8: unsigned value.clusterDim.x
      12: unsigned value.clusterDim.y
      16: unsigned value.clusterDim.z
  CUlaunchConfig:
    size: 56
    alignment: 8
    fields:
      0: unsigned gridDimX
      4: unsigned gridDimY
      8: unsigned gridDimZ
      12: unsigned blockDimX
      16: unsigned blockDimY
      20: unsigned blockDimZ
      24: unsigned sharedMemBytes
      32: CUstream hStream
      40: CUlaunchAttribute* attrs
      48: unsigned numAttrs

enums:
  CUdevice_attribute:
    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: 75
    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: 76
    CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: 97
  CUfunction_attribute:
    CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: 0
    CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: 1
    CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: 8
    CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED: 14
  CUjit_option:
    CU_JIT_ERROR_LOG_BUFFER: 5
    CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: 6
  CUlaunchAttributeID:
    CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION: 4
  CUstream_flags:
    CU_STREAM_DEFAULT: 0
  CUevent_flags:
    CU_EVENT_DEFAULT: 0
  CUtensorMapDataType:
    CU_TENSOR_MAP_DATA_TYPE_UINT8: 0
    CU_TENSOR_MAP_DATA_TYPE_UINT16: 1
    CU_TENSOR_MAP_DATA_TYPE_UINT32: 2
    CU_TENSOR_MAP_DATA_TYPE_INT32: 3
    CU_TENSOR_MAP_DATA_TYPE_UINT64: 4
    CU_TENSOR_MAP_DATA_TYPE_INT64: 5
    CU_TENSOR_MAP_DATA_TYPE_FLOAT16: 6
    CU_TENSOR_MAP_DATA_TYPE_FLOAT32: 7
    CU_TENSOR_MAP_DATA_TYPE_FLOAT64: 8
    CU_TENSOR_MAP_DATA_TYPE_BFLOAT16: 9
    CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ: 10
    CU_TENSOR_MAP_DATA_TYPE_TFLOAT32: 11
    CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ: 12
    CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B: 13
    CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B: 14
    CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B: 15
  CUtensorMapInterleave:
    CU_TENSOR_MAP_INTERLEAVE_NONE: 0
    CU_TENSOR_MAP_INTERLEAVE_16B: 1
    CU_TENSOR_MAP_INTERLEAVE_32B: 2
  CUtensorMapSwizzle:
    CU_TENSOR_MAP_SWIZZLE_NONE: 0
    CU_TENSOR_MAP_SWIZZLE_32B: 1
    CU_TENSOR_MAP_SWIZZLE_64B: 2
    CU_TENSOR_MAP_SWIZZLE_128B: 3
    CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B: 4
    CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B: 5
    CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B: 6
  CUtensorMapL2promotion:
    CU_TENSOR_MAP_L2_PROMOTION_NONE: 0
    CU_TENSOR_MAP_L2_PROMOTION_L2_64B: 1
    CU_TENSOR_MAP_L2_PROMOTION_L2_128B: 2
    CU_TENSOR_MAP_L2_PROMOTION_L2_256B: 3
  CUtensorMapFloatOOBfill:
    CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE: 0
    CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA: 1
  CUresult:
    CUDA_SUCCESS: 0
    CUDA_ERROR_INVALID_VALUE: 1
    CUDA_ERROR_OUT_OF_MEMORY: 2
    CUDA_ERROR_NOT_INITIALIZED: 3
    CUDA_ERROR_DEINITIALIZED: 4
    CUDA_ERROR_PROFILER_DISABLED: 5
    CUDA_ERROR_PROFILER_NOT_INITIALIZED: 6
    CUDA_ERROR_PROFILER_ALREADY_STARTED: 7
    CUDA_ERROR_PROFILER_ALREADY_STOPPED: 8
    CUDA_ERROR_STUB_LIBRARY: 34
    CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER: 36
    CUDA_ERROR_DEVICE_UNAVAILABLE: 46
    CUDA_ERROR_NO_DEVICE: 100
    CUDA_ERROR_INVALID_DEVICE: 101
    CUDA_ERROR_DEVICE_NOT_LICENSED: 102
    CUDA_ERROR_INVALID_IMAGE: 200
    CUDA_ERROR_INVALID_CONTEXT: 201
    CUDA_ERROR_CONTEXT_ALREADY_CURRENT: 202
    CUDA_ERROR_MAP_FAILED: 205
    CUDA_ERROR_UNMAP_FAILED: 206
    CUDA_ERROR_ARRAY_IS_MAPPED: 207
    CUDA_ERROR_ALREADY_MAPPED: 208
    CUDA_ERROR_NO_BINARY_FOR_GPU: 209
    CUDA_ERROR_ALREADY_ACQUIRED: 210
    CUDA_ERROR_NOT_MAPPED: 211
    CUDA_ERROR_NOT_MAPPED_AS_ARRAY: 212
    CUDA_ERROR_NOT_MAPPED_AS_POINTER: 213
    CUDA_ERROR_ECC_UNCORRECTABLE: 214
    CUDA_ERROR_UNSUPPORTED_LIMIT: 215
    CUDA_ERROR_CONTEXT_ALREADY_IN_USE: 216
    CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: 217
    CUDA_ERROR_INVALID_PTX: 218
    CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: 219
    CUDA_ERROR_NVLINK_UNCORRECTABLE: 220
    CUDA_ERROR_JIT_COMPILER_NOT_FOUND: 221
    CUDA_ERROR_UNSUPPORTED_PTX_VERSION: 222
    CUDA_ERROR_JIT_COMPILATION_DISABLED: 223
    CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY: 224
    CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC: 225
    CUDA_ERROR_CONTAINED: 226
    CUDA_ERROR_INVALID_SOURCE: 300
    CUDA_ERROR_FILE_NOT_FOUND: 301
    CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: 302
    CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: 303
    CUDA_ERROR_OPERATING_SYSTEM: 304
    CUDA_ERROR_INVALID_HANDLE: 400
    CUDA_ERROR_ILLEGAL_STATE: 401
    CUDA_ERROR_LOSSY_QUERY: 402
    CUDA_ERROR_NOT_FOUND: 500
    CUDA_ERROR_NOT_READY: 600
    CUDA_ERROR_ILLEGAL_ADDRESS: 700
    CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: 701
    CUDA_ERROR_LAUNCH_TIMEOUT: 702
    CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: 703
    CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: 704
    CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: 705
    CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: 708
    CUDA_ERROR_CONTEXT_IS_DESTROYED: 709
    CUDA_ERROR_ASSERT: 710
    CUDA_ERROR_TOO_MANY_PEERS: 711
    CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: 712
    CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: 713
    CUDA_ERROR_HARDWARE_STACK_ERROR: 714
    CUDA_ERROR_ILLEGAL_INSTRUCTION: 715
    CUDA_ERROR_MISALIGNED_ADDRESS: 716
    CUDA_ERROR_INVALID_ADDRESS_SPACE: 717
    CUDA_ERROR_INVALID_PC: 718
    CUDA_ERROR_LAUNCH_FAILED: 719
    CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: 720
    CUDA_ERROR_TENSOR_MEMORY_LEAK: 721
    CUDA_ERROR_NOT_PERMITTED: 800
    CUDA_ERROR_NOT_SUPPORTED: 801
    CUDA_ERROR_SYSTEM_NOT_READY: 802
    CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: 803
    CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: 804
    CUDA_ERROR_MPS_CONNECTION_FAILED: 805
    CUDA_ERROR_MPS_RPC_FAILURE: 806
    CUDA_ERROR_MPS_SERVER_NOT_READY: 807
    CUDA_ERROR_MPS_MAX_CLIENTS_REACHED: 808
    CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED: 809
    CUDA_ERROR_MPS_CLIENT_TERMINATED: 810
    CUDA_ERROR_CDP_NOT_SUPPORTED: 811
    CUDA_ERROR_CDP_VERSION_MISMATCH: 812
    CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: 900
    CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: 901
    CUDA_ERROR_STREAM_CAPTURE_MERGE: 902
    CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: 903
    CUDA_ERROR_STREAM_CAPTURE_UNJOINED: 904
    CUDA_ERROR_STREAM_CAPTURE_ISOLATION: 905
    CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: 906
    CUDA_ERROR_CAPTURED_EVENT: 907
    CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: 908
    CUDA_ERROR_TIMEOUT: 909
    CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: 910
    CUDA_ERROR_EXTERNAL_DEVICE: 911
    CUDA_ERROR_INVALID_CLUSTER_SIZE: 912
    CUDA_ERROR_FUNCTION_NOT_LOADED: 913
    CUDA_ERROR_INVALID_RESOURCE_TYPE: 914
    CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION: 915
    CUDA_ERROR_KEY_ROTATION: 916
    CUDA_ERROR_UNKNOWN: 999
