# The part of NVRTC that the Java runtime calls.
library: NvrtcLibrary
summary: NVRTC, which compiles CUDA C++.
header: nvrtc.h
property: ptxsmith.nvrtc.library
files:
  linux:
    [libnvrtc.so.13, libnvrtc.so.12, $CUDA_HOME/lib64/libnvrtc.so, $CONDA_PREFIX/lib/libnvrtc.so.13,
     $CONDA_PREFIX/lib/libnvrtc.so.12, /usr/local/cuda/lib64/libnvrtc.so]
  windows: [nvrtc64_130_0.dll, nvrtc64_120_0.dll]
status: nvrtcResult

handles: [nvrtcProgram]

functions:
  nvrtcVersion: {takes: [int* major, int* minor]}
  nvrtcCreateProgram:
    takes:
      [nvrtcProgram* program, const char* source, const char* name, int headerCount, const char* const* headers,
       const char* const* headerNames]
  nvrtcDestroyProgram: {takes: [nvrtcProgram* program]}
  nvrtcCompileProgram: {takes: [nvrtcProgram program, int optionCount, const char* const* options]}
  nvrtcGetProgramLogSize: {takes: [nvrtcProgram program, size_t* bytes]}
  nvrtcGetProgramLog: {takes: [nvrtcProgram program, char* log]}
  nvrtcGetPTXSize: {takes: [nvrtcProgram program, size_t* bytes]}
  nvrtcGetPTX: {takes: [nvrtcProgram program, char* ptx]}
  nvrtcGetCUBINSize: {takes: [nvrtcProgram program, size_t* bytes]}
  nvrtcGetCUBIN: {takes: [nvrtcProgram program, char* cubin]}

enums:
  nvrtcResult:
    NVRTC_SUCCESS: 0
    NVRTC_ERROR_OUT_OF_MEMORY: 1
    NVRTC_ERROR_PROGRAM_CREATION_FAILURE: 2
    NVRTC_ERROR_INVALID_INPUT: 3
    NVRTC_ERROR_INVALID_PROGRAM: 4
    NVRTC_ERROR_INVALID_OPTION: 5
    NVRTC_ERROR_COMPILATION: 6
    NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: 7
    NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: 8
    NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: 9
    NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: 10
    NVRTC_ERROR_INTERNAL_ERROR: 11
    NVRTC_ERROR_TIME_FILE_WRITE_FAILED: 12
    NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED: 13
    NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED: 14
    NVRTC_ERROR_PCH_CREATE: 15
    NVRTC_ERROR_CANCELLED: 16
    NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED: 17
