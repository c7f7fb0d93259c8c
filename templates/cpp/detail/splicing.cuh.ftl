// ${banner}
//
// Stops a compiler that cannot splice text into an asm statement, which all but the flat style need.
#pragma once

#include "target.cuh"

#if defined(__CUDACC_VER_MAJOR__) ? PTXSMITH_CUDA < 1206 : __clang_major__ < 21
#error "these headers need CUDA 12.6 or clang 21; for an older compiler, generate the wrappers with --style flat"
#endif
