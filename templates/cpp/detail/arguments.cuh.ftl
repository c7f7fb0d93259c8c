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

/// The roles from `guard` on are tags, in the order of `operand_role`.
enum class role { value, address, immediate, guard = 4, with_pred, with_value, selector, sink };

enum argument_flag {
  is_writable = 1,
  is_array = 2,
  points = 4, // an array does too
  points_to_const = 8,
  is_aligned = 16, // what it points to, to its size
  is_wrapped = 32, // it, or its element, is a class or an enum
  is_size_t = 64,
  is_decorated = 128,
  has_minus = 256,
  has_selector = 512,
  has_sinks = 1024,
  is_our_bits = 2048, // it, or its element, is a result of ours that converts to an integer
  points_to_wrapped = 4096,
  sinks_shift = 16 // from this bit on, one for each element that is a sink
};

struct argument {
  role is;
  int flags;
  datum whole;
  datum element;    // of an array, a pointer or a struct such as float4; else the whole. Size 0 for void
  long long number; // an immediate's value, a typed address's space, an array's extent, or a selector
};

template <class T> inline constexpr datum datum_of = {type_id<T>, size_of<T>};

template <class T, class = void> struct member_x { using type = T; };
template <class T> struct member_x<T, decltype(void(sizeof(T::x)))> { using type = plain<decltype(T::x)>; };

template <class T> inline constexpr bool converts_to_integer = false;
template <template <class, class> class Kind, class Raw, class Cuda>
inline constexpr bool converts_to_integer<Kind<Raw, Cuda>> =
    same<Kind<Raw, Cuda>, bits<Raw, Cuda>> || same<Kind<Raw, Cuda>, narrow<Raw, Cuda>> || same<Kind<Raw, Cuda>, packed<Raw, Cuda>>;

/// What a pointer or an array refers to, with its const.
template <class T> struct referent { using type = void; };
template <class T> struct referent<T*> { using type = T; };
template <class T, int N> struct referent<T[N]> { using type = T; };
template <class T> struct referent<T[]> : referent<T[1]> {};
template <class T, int N, int M> struct referent<T[N][M]> : referent<T[M]> {};

template <class T> PTXSMITH_CONSTEXPR argument describe() {
  using P = typename referent<T>::type;
  if constexpr (is_pointer<T> || !same<P, void>) {
    // Some overloads make an array const, so that says nothing of what it is as an address.
    int flags = points | (!is_pointer<T> ? is_array : same<const P, P> ? points_to_const : 0);
    if (__is_class(plain<P>) || __is_enum(plain<P>)) {
      flags |= points_to_wrapped | (is_pointer<T> ? 0 : is_wrapped | (converts_to_integer<plain<P>> ? is_our_bits : 0));
    }
    if constexpr (size_of<P> != 0) flags |= alignof(P) >= sizeof(P) ? is_aligned : 0;
    return {role::value, flags, datum_of<T>, datum_of<plain<P>>, extent<T>};
  } else if constexpr (!__is_class(T) && !__is_enum(T)) {
    return {role::value, same<T, decltype(sizeof 0)> ? is_size_t : 0, datum_of<T>, datum_of<T>, 0};
  } else {
<#list spaces?filter(space -> space.cpp??) as space>
    if (same<T, ${space.cpp}>) return {role::address, 0, {}, {}, int(space::${space.name})};
</#list>
    if (same<T, sink_t>) return {role::sink, has_sinks, {}, {}, 0};
    const role is = same<T, guard> ? role::guard : same<T, with_pred_t> ? role::with_pred
                  : same<T, with_value_t> ? role::with_value : same<T, of_result> ? role::selector : role::value;
    return {is, is_wrapped | (converts_to_integer<T> ? is_our_bits : 0), datum_of<T>, datum_of<typename member_x<T>::type>, 0};
  }
}

PTXSMITH_LAZY argument with(argument given, int flags, long long selector = 0) {
  return {given.is, given.flags | flags, given.whole, given.element, selector != 0 ? selector : given.number};
}

PTXSMITH_LAZY argument immediate(long long n) {
  const datum as = n == int(n) ? datum_of<int> : n == unsigned(n) ? datum_of<unsigned> : datum_of<long long>;
  return {role::immediate, 0, as, as, n};
}

template <class A> inline constexpr argument argument_of = with(argument_of<const A>, is_writable);
template <class A> inline constexpr argument argument_of<const A> = describe<plain<A>>();
template <long long N> inline constexpr argument argument_of<const imm_t<N>> = immediate(N);
template <class T, int Mask> inline constexpr argument argument_of<const sunk<T, Mask>> =
    with(argument_of<const T>, is_decorated | has_sinks | Mask << sinks_shift);
template <class T, bool Minus, unsigned long long Selector>
inline constexpr argument argument_of<const decorated<T, Minus, Selector>> =
    with(argument_of<const T>, is_decorated | (Minus ? has_minus : 0) | (Selector != 0 ? has_selector : 0), Selector);

PTXSMITH_LAZY bool is_integer_type(int type) {
  const int k = about(type, its_kind);
  return k == unsigned_kind || k == signed_kind || k == predicate_kind;
}

PTXSMITH_LAZY bool is_raw_type(int type) { return about(type, its_kind) >= narrow_kind; }

/// What a register operand sees of an argument's elements. A pointer is one number.
PTXSMITH_LAZY datum element_of(const argument& given) {
  return (given.flags & (points | is_array)) == points ? given.whole : given.element;
}

// How well an argument fits an operand. Of two signatures that fit, the closer one is called.
enum fit { no_fit = -1, close_fit, loose_fit };

/// An integer may be widened, and an int may be narrowed, since C++ makes ints of all smaller integers. Nothing is
/// ever converted between integer and floating point.
PTXSMITH_LAZY int fit_value(int type, datum given, bool result) {
  if (given.type == type || given.type == about(type, its_exact)) return close_fit;
  const int kind = about(type, its_kind), size = about(type, its_size);
  if (!is_integer_type(given.type)) {
    const bool takes = kind == bits_kind || (given.type == 0 && is_raw_type(type));
    return takes && given.size == size ? close_fit : no_fit;
  }
  if (kind == float_kind) return no_fit;
  if (kind == predicate_kind) return !result && given.size <= 4 ? loose_fit : no_fit;
  if (given.size == size) return close_fit;
  if (result || is_raw_type(type) || size > 8 || (given.size > size && given.size > 4)) return no_fit;
  return about(given.type, its_kind) == predicate_kind || given.size > size ? loose_fit : close_fit;
}

/// A count of 0 is a scalar.
PTXSMITH_LAZY int fit_registers(int type, int count, const argument& given, bool result) {
  if (given.is != role::value && (given.is != role::immediate || count > 1 || is_raw_type(type))) return no_fit;
  if (result && !(given.flags & is_writable)) return no_fit;
  const datum element = element_of(given);
  if (given.flags & is_our_bits && is_integer_type(type) && about(type, its_kind) != predicate_kind) {
    const int size = about(type, its_size);
    return element.size == size && given.whole.size == (count + !count) * size ? loose_fit : no_fit;
  }
  const bool array = given.flags & is_array;
  const bool divisible = array || element.size != given.whole.size || (count == 1 && element.type != given.whole.type);
  if (count == 0 || (count == 1 && !divisible)) {
    const int fit = array ? no_fit : fit_value(type, given.whole, result);
    const bool better_elsewhere = given.is == role::immediate || (divisible && given.whole.type != about(type, its_exact));
    return fit == close_fit && better_elsewhere ? loose_fit : fit;
  }
  const bool filled = given.whole.size == count * about(type, its_size);
  if (element.size == about(type, its_size)) return filled ? fit_value(type, element, result) : no_fit;
  if (array && given.number == count) return fit_value(type, element, result) == no_fit ? no_fit : loose_fit;
  // The right number of bytes, cut another way: eight __half for four .f16x2, or a struct of unknown members.
  const bool recut = element.type == 0 || about(type, its_kind) == bits_kind || about(element.type, its_packed) == type
                  || (is_raw_type(type) && is_integer_type(element.type));
  return filled && recut && (divisible || given.whole.type == 0) ? loose_fit : no_fit;
}

PTXSMITH_LAZY int fit_address(int space, const argument& given, bool written) {
  if (given.is == role::address) {
    return given.number == space ? close_fit : about_space(int(given.number), space_within) == space ? loose_fit : no_fit;
  }
  const bool allowed = about_space(space, space_takes_pointer) && !(written && given.flags & points_to_const);
  return given.flags & points && allowed ? close_fit : no_fit;
}

} // namespace ${namespace}::detail
