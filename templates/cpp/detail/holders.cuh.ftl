// ${banner}
//
// What stands between an argument or a result, and the asm statement that takes it.
#pragma once

#include "resolve.cuh"

namespace ${namespace}::detail {

/// Scalars travel by value, which leaves the optimiser less to undo.
template <class A> struct parameter { using type = A&; };
template <class A> struct parameter<const A> { using type = A; };
template <class A, int N> struct parameter<const A[N]> { using type = const A (&)[N]; };

#if PTXSMITH_TARGET
template <int Use> using registers = typename decltype(registers_of<char(Use >> 8), (Use >> 16)>())::type;

template <class R, class A> PTXSMITH_FUNCTION void fill(R& r, const A& given) {
  if constexpr (argument_of<const A>.is == role::immediate) convey(r, +A::value);
  else if constexpr (argument_of<const A>.flags & is_decorated) convey(r, given.value);
  else convey(r, given);
}

/// `of` gives what the statement takes for an argument of type A. Here that is a temporary, which lasts until the
/// statement is done.
template <int Use, class A, int How = Use % 256> struct held {
  registers<Use> r;
  A* target;

  static PTXSMITH_FUNCTION auto& of(A& given, held&& copy = {}) {
    copy.target = &given;
    if constexpr (How != copied_out) fill(copy.r, given);
    return copy.r;
  }

  PTXSMITH_FUNCTION ~held() {
    if constexpr (How != copied_in) convey(*target, r);
  }
};

template <int Use, class A> struct held<Use, A, as_it_is> {
  static PTXSMITH_FUNCTION typename parameter<A>::type of(typename parameter<A>::type given) { return given; }
};

template <int Use, class A> struct held<Use, A, converted_value> {
  static PTXSMITH_FUNCTION auto of(A& given) {
    registers<Use> r;
    fill(r, given);
    return r;
  }
};

template <int Use, class A> struct held<Use, A, converted_address> {
  static PTXSMITH_FUNCTION auto of(typename parameter<A>::type given) {
    return address_of<space(Use >> 16), registers<Use % 65536>>(given);
  }
};

template <int Use, class T> struct held_result : held<is_direct(Use >> 8, 0, argument_of<T>) ? as_it_is : Use, T> {};
#endif

template <int I, class... A> struct nth;
template <int I, class First, class... Rest> struct nth<I, First, Rest...> : nth<I - 1, Rest...> {};
template <class First, class... Rest> struct nth<0, First, Rest...> { using type = plain<First>; };
template <class T, bool Minus, unsigned long long Selector, class... Rest>
struct nth<0, const decorated<T, Minus, Selector>, Rest...> { using type = T; };
template <class First, class... Rest> struct nth<no_argument, First, Rest...> { using type = void; };

template <int Origin, class Lead> PTXSMITH_CONSTEXPR auto result_type() {
  if constexpr (Origin % 256 == like_its_type) return natural_type<(Origin >> 16)>();
  else if constexpr (Origin % 256 == like_argument) return type_tag<Lead>{};
  else if constexpr (Origin % 256 == like_pointee) return type_tag<plain<typename referent<Lead>::type>>{};
  else return address_type<space(Origin >> 16), typename referent<Lead>::type*>();
}

/// The C++ type of a returned result.
template <int Origin, class... A>
using result = typename decltype(result_type<Origin, typename nth<(Origin >> 8) % 256, A..., void>::type>())::type;

} // namespace ${namespace}::detail
