// ${banner}
//
// Describes each argument of a call as plain data, and says which operands it fits.
#pragma once

#include "vocabulary.cuh"

namespace ${namespace}::detail {

/// A C++ type as PTX sees it.
struct datum {
  int type; // 0 if PTX has none like it
  int size;
};

enum class role { value, address, immediate, guard, with_pred, with_value, selector };

struct argument {
  role is;
  datum whole;
  datum element;      // of an array, or of a struct such as float4; else the whole
  int extent;         // of a one-dimensional array
  bool array;
  bool writable;
  bool pointer;       // also an array
  datum pointee;      // size 0 for void
  bool aligned;       // whether the pointee is aligned to its size
  bool const_pointee;
  bool minus;
  long long selector;
  long long number;   // an immediate's value, or a typed address's space
};

template <class T, class = void> inline constexpr datum datum_of = {0, 0}; // void, or an incomplete type
template <class T> inline constexpr datum datum_of<T, decltype(void(sizeof(T[1])))> = {type_of<T>(), sizeof(T)};

template <class T, class = void> struct member_x { using type = T; };
template <class T> struct member_x<T, decltype(void(sizeof(T::x)))> { using type = plain<decltype(T::x)>; };

/// What a pointer or an array refers to, with its const.
template <class T> struct referent { using type = void; };
template <class T> struct referent<T*> { using type = T; };
template <class T, int N> struct referent<T[N]> { using type = T; };
template <class T, int N, int M> struct referent<T[N][M]> : referent<T[M]> {};

/// The types that a result may take from an argument.
template <class A> struct described {
  using type = plain<A>;
  using pointee = plain<typename referent<type>::type>;
};
template <class T, bool Minus, unsigned long long Selector> struct described<const decorated<T, Minus, Selector>> : described<T> {};

template <class A> PTXSMITH_CONSTEXPR argument describe(bool minus = false, long long selector = 0) {
  using T = plain<A>;
  argument a{};
  if constexpr (same<T, guard>) {
    a.is = role::guard;
  } else if constexpr (same<T, with_pred_t>) {
    a.is = role::with_pred;
  } else if constexpr (same<T, with_value_t>) {
    a.is = role::with_value;
  } else if constexpr (same<T, of_result>) {
    a.is = role::selector;
  } else if constexpr (space_of<T> >= 0) {
    a.is = role::address;
    a.number = space_of<T>;
  } else if constexpr (is_imm<T>) {
    a.is = role::immediate;
    a.number = T::value;
    a.whole = a.element = T::value == int(T::value) ? datum_of<int>
                        : T::value == unsigned(T::value) ? datum_of<unsigned> : datum_of<long long>;
  } else if constexpr (is_pointer<T> || is_array<T>) {
    using P = typename referent<T>::type;
    a.pointer = true;
    a.pointee = datum_of<plain<P>>;
    a.const_pointee = is_const<P>; // never for an array, which some overloads make const
    if constexpr (datum_of<plain<P>>.size != 0) a.aligned = alignof(P) >= sizeof(P);
    a.array = is_array<T>;
    a.extent = extent<T>;
    a.whole = datum_of<T>;
    a.element = a.array ? a.pointee : a.whole;
  } else {
    a.whole = datum_of<T>;
    a.element = datum_of<typename member_x<T>::type>;
  }
  a.writable = !is_const<A>;
  a.minus = minus;
  a.selector = selector;
  return a;
}

template <class A> inline constexpr argument argument_of = describe<A>();
template <class T, bool Minus, unsigned long long Selector>
inline constexpr argument argument_of<const decorated<T, Minus, Selector>> = describe<const T>(Minus, Selector);

PTXSMITH_LAZY bool is_integer_type(int type) {
  const kind k = types[type].meaning;
  return k == kind::unsigned_ || k == kind::signed_ || k == kind::predicate;
}

PTXSMITH_LAZY bool is_raw_type(int type) {
  return types[type].meaning == kind::narrow || types[type].meaning == kind::packed;
}

// How well an argument fits an operand. Of two signatures that fit, the closer one is called.
inline constexpr int no_fit = -1, close_fit = 0, loose_fit = 1;

/// An integer may be widened, and an int may be narrowed, since C++ makes ints of all smaller integers. Nothing is
/// ever converted between integer and floating point.
PTXSMITH_LAZY int fit_value(int type, datum given, bool result) {
  const type_info& wanted = types[type];
  if (given.type == type || given.type == wanted.exact) return close_fit;
  if (!is_integer_type(given.type)) {
    const bool takes = wanted.meaning == kind::bits || (given.type == 0 && is_raw_type(type));
    return takes && given.size == wanted.size ? close_fit : no_fit;
  }
  if (wanted.meaning == kind::float_) return no_fit;
  const bool is_bool = types[given.type].meaning == kind::predicate;
  if (wanted.meaning == kind::predicate) return !result && given.size <= 4 ? loose_fit : no_fit;
  if (given.size == wanted.size) return close_fit;
  if (result || is_raw_type(type) || wanted.size > 8 || (given.size > wanted.size && given.size > 4)) return no_fit;
  return is_bool || given.size > wanted.size ? loose_fit : close_fit;
}

/// A count of 0 is a scalar.
PTXSMITH_LAZY int fit_registers(int type, int count, const argument& given, bool result) {
  if (given.is != role::value && (given.is != role::immediate || count > 1 || is_raw_type(type))) return no_fit;
  if (result && !given.writable) return no_fit;
  const type_info& wanted = types[type];
  const bool divisible = given.array || given.element.size != given.whole.size;
  if (count == 0 || (count == 1 && !divisible)) {
    const int fit = given.array ? no_fit : fit_value(type, given.whole, result);
    const bool better_elsewhere = given.is == role::immediate || (divisible && given.whole.type != wanted.exact);
    return fit == close_fit && better_elsewhere ? loose_fit : fit;
  }
  const bool filled = given.whole.size == count * wanted.size;
  if (given.element.size == wanted.size) return filled ? fit_value(type, given.element, result) : no_fit;
  if (given.extent == count) return fit_value(type, given.element, result) == no_fit ? no_fit : loose_fit;
  // The right number of bytes, cut another way: eight __half for four .f16x2, or a struct of unknown members.
  const bool recut = given.element.type == 0 || wanted.meaning == kind::bits || types[given.element.type].packed == type
                  || (is_raw_type(type) && is_integer_type(given.element.type));
  return filled && recut && (divisible || given.whole.type == 0) ? loose_fit : no_fit;
}

PTXSMITH_LAZY int fit_address(int space, const argument& given, bool written) {
  if (given.is == role::address) {
    return given.number == space ? close_fit : spaces[given.number].within == space ? loose_fit : no_fit;
  }
  return given.pointer && spaces[space].takes_pointer && !(written && given.const_pointee) ? close_fit : no_fit;
}

} // namespace ${namespace}::detail
