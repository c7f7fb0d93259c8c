// ${banner}
//
// The types that callers write operands with, and get results in.
#pragma once

#include "traits.cuh"

<#list cudaTypes as type>
struct ${type};
</#list>

namespace ${namespace} {

enum class dot : char16_t;

template <class Raw, class Cuda> struct packed;
template <class Raw, class Cuda> struct narrow;

/// An immediate operand: `imm<16>`.
template <long long N> struct imm_t { enum : long long { value = N }; };
template <long long N> inline constexpr imm_t<N> imm{};

/// Puts a memory instruction under a predicate: `st(when(i < n), p, x)`. Results then go by reference, and keep
/// their value where it is false.
struct guard { unsigned holds; };
PTXSMITH_FUNCTION constexpr guard when(bool holds) { return {holds}; }

/// An operand of a video instruction, with a minus sign or a selector. The selector's characters are the bytes of a
/// number, the first one lowest.
template <class T, bool Minus, unsigned long long Selector> struct decorated { T value; };

/// The `!` before a predicate, or the `-` before an operand of a video instruction.
PTXSMITH_FUNCTION constexpr bool negated(bool predicate) { return !predicate; }
template <class T> PTXSMITH_FUNCTION constexpr decorated<T, true, 0> negated(T value) { return {value}; }
template <class T, bool Minus, unsigned long long Selector>
PTXSMITH_FUNCTION constexpr decorated<T, !Minus, Selector> negated(decorated<T, Minus, Selector> x) { return {x.value}; }

namespace detail {
template <class T, class Raw, class Cuda>
inline constexpr bool converts = same<T, Cuda> || same<T, packed<Raw, Cuda>> || same<T, narrow<Raw, Cuda>>;

enum class space : int { <#list spaces as space>${space.name}<#sep>, </#list> };

struct of_result {};
template <char Letter, int... Index> inline constexpr unsigned long long selector = Letter;
template <char Letter, int First, int... Rest>
inline constexpr unsigned long long selector<Letter, First, Rest...> =
    Letter | (First < 0 || First > 9 ? '?' : '0' + First) << 8 | selector<0, Rest...> << 8;
} // namespace detail

/// Selectors: `bytes<0>(a)` is `a.b0`, and `halves<1, 0>(a)` is `a.h10`. With no operand, as the first argument of a
/// call, they are the selector of its result.
template <int... Index, class T = detail::of_result>
PTXSMITH_FUNCTION constexpr decorated<T, false, detail::selector<'b', Index...>> bytes(T value = {}) { return {value}; }
template <int... Index, class T = detail::of_result>
PTXSMITH_FUNCTION constexpr decorated<T, false, detail::selector<'h', Index...>> halves(T value = {}) { return {value}; }

/// Ask for an optional result: a predicate, as in `d|p`, or any other.
enum with_pred_t { with_pred };
enum with_value_t { with_value };

/// As the first argument, puts `_` in the place of the call's first result.
enum sink_t { sink };

/// Puts `_` in the place of these elements of a vector: `sinks<1, 3>(v)`.
template <class T, int Mask> struct sunk { const T& value; };
template <int... Element, class T>
PTXSMITH_FUNCTION constexpr sunk<T, (... | (1 << (0 <= Element && Element < 14 ? Element : 14)))> sinks(const T& vector) {
  return {vector};
}

/// Addresses that are kept as numbers. Each supplies its state space to a call, and `+` adds to the number.
<#list spaces?filter(space -> space.cpp??) as space>
struct ${space.cpp} {
  ${space.carrier.cpp} value;

<#if space.convert??>
  template <class T> static PTXSMITH_FUNCTION ${space.cpp} of(T* pointer) {
    return {static_cast<${space.carrier.cpp}>(${space.convert}((const void*)pointer))};
  }
</#if>
  PTXSMITH_FUNCTION constexpr ${space.cpp} operator+(${space.carrier.cpp} offset) const { return {value + offset}; }
};
<#sep>

</#list>

/// A 128-bit value, where no argument gives it another type.
struct alignas(16) bits128 {
  unsigned long long low, high;

  /// To `__int128`, with or without a sign.
  template <class T, class = typename detail::only_if<sizeof(T(1) % 2) == 16 && !__is_class(T)>::type>
  PTXSMITH_FUNCTION operator T() const { return T(high) << 64 | low; }
};

/// The bits of a value that C++ has no type of its own for. They convert to and from integers, and the CUDA type
/// `Cuda`, by copying. A plain integer would convert to `__half` or `float` by its numeric value.
template <class Raw, class Cuda = void> struct bits {
  Raw raw;

  bits() = default;
  template <class T, class = typename detail::only_if<detail::is_integer<T> || detail::converts<T, Raw, Cuda>>::type>
  PTXSMITH_FUNCTION bits(T value) {
    if constexpr (detail::is_integer<T>) raw = static_cast<Raw>(value);
    else memcpy(&raw, &value, sizeof raw);
  }

  template <class T, class = typename detail::only_if<detail::is_integer<T> || detail::same<T, Cuda>>::type>
  PTXSMITH_FUNCTION operator T() const {
    T value;
    if constexpr (detail::is_integer<T>) value = static_cast<T>(raw);
    else memcpy(static_cast<void*>(&value), &raw, sizeof raw);
    return value;
  }
};

/// Packed values. They are an integer, which also converts to their CUDA type, by copying.
template <class Raw, class Cuda> struct packed {
  Raw raw;

  PTXSMITH_FUNCTION operator Raw() const { return raw; }
  template <class T, class = typename detail::only_if<detail::same<T, Cuda>>::type>
  PTXSMITH_FUNCTION operator T() const { return bits<Raw, Cuda>(raw); }
};

/// A result for a program that has included `__half` or its like. It is one of those, since they can be assigned from
/// every integer type and could not choose between that and their own. As an integer it still gives its bits.
template <class Raw, class Cuda> struct narrow : Cuda {
<#list ["char", "signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long", "unsigned long", "long long", "unsigned long long"] as integer>
  PTXSMITH_FUNCTION operator ${integer}() const { return bits<Raw, Cuda>(*this); }
</#list>
  __device__ operator float() const = delete;
};

/// Several results, under their operands' names.
<#list resultStructs as struct>
template <<#list struct.fields as field>class T${field?index}<#sep>, </#list>> struct ${struct.name} {<#list struct.fields as field> T${field?index} ${field};</#list> };
</#list>

} // namespace ${namespace}
