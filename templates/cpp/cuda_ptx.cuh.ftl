// ${banner}
//
// The calls of cuda::ptx. To switch, include this header and write `namespace ptx = ${namespace}::cuda_ptx;`.
// Each function only forwards. A pack `None` stays empty: it keeps the compiler from resolving an unused call.
#pragma once

#include "detail/call.cuh"
<#list headers as header>
#include "${header}.cuh"
</#list>

namespace ${namespace}::compat {

// The int64_t and uint64_t of <cuda/std/cstdint>.
#if defined(__LP64__) && !defined(__CUDACC_RTC__)
using s64 = long;
using u64 = unsigned long;
#else
using s64 = long long;
using u64 = unsigned long long;
#endif

#ifdef __CUDACC_RTC__
#define PTXSMITH_ANYWHERE __device__
#else
#define PTXSMITH_ANYWHERE __host__ __device__
#endif

/// The type of a tag, with the members of std::integral_constant.
template <class T, T Value> struct constant {
  using value_type = T;
  using type = constant;
  static constexpr T value = Value;
  PTXSMITH_ANYWHERE constexpr operator T() const noexcept { return Value; }
  PTXSMITH_ANYWHERE constexpr T operator()() const noexcept { return Value; }
};
#undef PTXSMITH_ANYWHERE

inline constexpr dot none = dot(-1);

/// The PTX type that means the same as T, and the `.b` type of a size.
template <class T> inline constexpr dot exact = none;
<#list exactTypes as type>
template <> inline constexpr dot exact<${type.of()}> = ${type.modifier()};
</#list>
template <> inline constexpr dot exact<long> = sizeof(long) == 8 ? exact<long long> : exact<int>;
template <> inline constexpr dot exact<unsigned long> = sizeof(long) == 8 ? exact<unsigned long long> : exact<unsigned>;
template <int Size> inline constexpr dot sized = none;
<#list sizes as size>
template <> inline constexpr dot sized<${size.of()}> = ${size.modifier()};
</#list>

template <class T, class = void> inline constexpr int size = 0; // void, or an incomplete type
template <class T> inline constexpr int size<T, decltype(void(sizeof(T[1])))> = sizeof(T);

template <dot Word, dot... Words> inline constexpr bool among = ((Word == Words) || ...);

/// Which of the types T stands for: the one that means the same, else the `.b` type of its size.
template <class T, dot... Types>
inline constexpr dot type = among<exact<T>, Types...> ? exact<T> : among<sized<size<T>>, Types...> ? sized<size<T>> : none;

/// These leave an overload out, unless it is for the arguments.
template <bool Condition, class T> struct only_if {};
template <class T> struct only_if<true, T> { using type = T; };
template <class T, dot... Types> using if_type = typename only_if<type<T, Types...> != none, int>::type;
template <class T, int Size> using if_size = typename only_if<size<T> == Size, int>::type;
template <dot Word, dot... Words> using if_among = typename only_if<among<Word, Words...>, int>::type;

/// T, which is not deduced from this argument.
template <class T> using just = typename only_if<true, T>::type;

/// cuda::ptx takes any pointee of the right size, whatever its kind and alignment.
PTXSMITH_FUNCTION void* untyped(volatile void* pointer) { return const_cast<void*>(pointer); }
PTXSMITH_FUNCTION const void* untyped(const volatile void* pointer) { return const_cast<const void*>(pointer); }

/// The same bits as a T, which need not have a default constructor.
template <class T, class Bits> PTXSMITH_FUNCTION T as(const Bits& bits) {
  union storage {
    T value;
    PTXSMITH_FUNCTION storage() {}
  } copy;
  memcpy(untyped(&copy), &bits, sizeof bits);
  return copy.value;
}

} // namespace ${namespace}::compat

namespace ${namespace}::cuda_ptx {

template <int N> using n32_t = compat::constant<int, N>;

#define PTXSMITH_TAG(kind, name, value) \
  using name##_t = kind##_t<dot_##kind::value>; \
  inline constexpr name##_t name{};
<#list tags as tag>

enum class dot_${tag.kind()} {
<#list tag.values() as value>
  ${value.name()} = ${value.number()},
</#list>
};
template <dot_${tag.kind()} Value> using ${tag.kind()}_t = compat::constant<dot_${tag.kind()}, Value>;
<#list tag.values() as value>
PTXSMITH_TAG(${tag.kind()}, ${value.constant()}, ${value.name()})
</#list>
</#list>
#undef PTXSMITH_TAG
<#list instructions as name, definitions>

// ${name}
<#list definitions as definition>
<#if definition.uses()?has_content>
#define PTXSMITH_CALL(NAME, ...) \
<#list definition.lines() as line>
  ${line}<#sep> \</#sep>
</#list>
<#list definition.uses() as use>
PTXSMITH_CALL(${use})
</#list>
#undef PTXSMITH_CALL
<#else>
<#list definition.lines() as line>
${line}
</#list>
</#if>
</#list>
</#list>
<#list registers>

// Special registers
<#items as register>
<#if register.type()?has_content>
template <class = void>
PTXSMITH_FUNCTION ${register.type()} ${register.function()}() { return ::${namespace}::${register.function()}(); }
<#else>
using ::${namespace}::${register.function()};
</#if>
</#items>
</#list>

} // namespace ${namespace}::cuda_ptx
