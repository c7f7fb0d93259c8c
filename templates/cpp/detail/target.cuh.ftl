// ${banner}
//
// What the compiler is compiling for. Every set of headers in a program shares these macros.
#ifndef PTXSMITH_TARGET

#if !defined(__CUDACC__) && !defined(__CUDACC_RTC__)
#error "ptxsmith's headers are CUDA C++: compile them with nvcc, NVRTC or clang -x cuda"
#elif __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "ptxsmith's headers need C++17 or later"
#endif

#if defined(__CUDACC_RTC__) || defined(__GNUC__) // the same, in fewer words for the compiler to read
#define PTXSMITH_FUNCTION __attribute__((device, always_inline)) inline
#else
#define PTXSMITH_FUNCTION __device__ __forceinline__
#endif

// For functions that run only at compile time. NVRTC allows no host function, and nvcc lets no device function name a
// constant array.
#ifdef __CUDACC_RTC__
#define PTXSMITH_CONSTEXPR __device__ constexpr
#else
#define PTXSMITH_CONSTEXPR constexpr
#endif

// Makes a function or a class a template, so that the compiler parses it only if it is used. That costs more if it is, so
// NVRTC, which has just one pass, parses all at once for the whole ISA.
#if defined(__CUDACC_RTC__) && defined(PTXSMITH_WHOLE_ISA)
#define PTXSMITH_DEFER
#define PTXSMITH_DEFERRED(name) name
#else
#define PTXSMITH_DEFER template <int = 0>
#define PTXSMITH_DEFERRED(name) name<>
#endif
#define PTXSMITH_LAZY PTXSMITH_DEFER PTXSMITH_CONSTEXPR

// The target: 900 for sm_90, 1001 for sm_100f, 1002 for sm_100a, and 0 in the host pass.
#if !defined(__CUDA_ARCH__)
#define PTXSMITH_TARGET 0
<#list specificTargets as sm>
#elif defined(__CUDA_ARCH_FEAT_SM${sm}_ALL)
#define PTXSMITH_TARGET ${sm}2
</#list>
#elif defined(__CUDA_ARCH_SPECIFIC__)
#define PTXSMITH_TARGET (__CUDA_ARCH__ + 2)
#elif defined(__CUDA_ARCH_FAMILY_SPECIFIC__)
#define PTXSMITH_TARGET (__CUDA_ARCH__ + 1)
#else
#define PTXSMITH_TARGET __CUDA_ARCH__
#endif

// The toolkit: 1209 for CUDA 12.9. Clang writes PTX for the toolkit that it finds, or the newest that it knows.
#if defined(__CUDACC_VER_MAJOR__)
#define PTXSMITH_CUDA (__CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__)
#elif __clang_major__ <= 21 && CUDA_VERSION > 12080
#define PTXSMITH_CUDA 1208
#else
#define PTXSMITH_CUDA (CUDA_VERSION / 1000 * 100 + CUDA_VERSION % 1000 / 10)
#endif

// The PTX ISA version that the toolkit writes: 708 for 7.8.
<#list toolkits as toolkit>
#${toolkit?is_first?then("if", "elif")} PTXSMITH_CUDA >= ${toolkit.cuda}
#define PTXSMITH_ISA ${toolkit.isa}
</#list>
#else
#error "ptxsmith's headers need CUDA 11 or later"
#endif

// Stands for an instruction that the target or the toolkit lacks: a call to an undefined function, whose name says
// what is needed. It fails where code is assembled or linked, but not in the extra PTX-only pass that nvcc adds for
// an `a` target, where a static_assert would.
#define PTXSMITH_MISSING_TEXT(symbol) "{\n\t.extern .func " symbol "();\n\tcall " symbol ";\n\t}"
#if PTXSMITH_TARGET
#define PTXSMITH_MISSING(symbol) asm volatile(PTXSMITH_MISSING_TEXT(symbol))
#else
#define PTXSMITH_MISSING(symbol) static_cast<void>(0)
#endif

#endif
