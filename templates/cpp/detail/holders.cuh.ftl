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
template <int Use, int Count = (Use >> count_shift) % 1024>
using registers = typename decltype(registers_of<char(Use >> carrier_shift), Count>())::type;

template <class R, class A> PTXSMITH_FUNCTION void fill(R& r, const A& given) {
  if constexpr (argument_of<const A>.is == role::immediate) convey(r, +A::value);
  else if constexpr (argument_of<const A>.flags & is_decorated) convey(r, given.value);
  else convey(r, given);
}

template <class R, class A> PTXSMITH_FUNCTION R filled(const A& given) {
  R r;
  fill(r, given);
  return r;
}

/// `held<Use, A>{given}.r` is what the statement takes for an argument of type A. Here that is a copy, which lasts until
/// the statement is done. The others are aggregates, since each call of a function costs.
template <int Use, class A, int How = (Use >> spare_shift) != 0 ? after_spare : Use % 16> struct held {
  A& given;
  registers<Use>& r;

  // The copy is no member: CUDA 13.0 would pass on a copy of that, and a reference to it would keep it in memory.
  PTXSMITH_FUNCTION held(A& argument, room<registers<Use>>&& copy = {}) : given(argument), r(copy.value) {
    if constexpr (How != copied_out) fill(r, given);
  }

  PTXSMITH_FUNCTION ~held() {
    if constexpr (How != copied_in) convey(given, r);
  }
};

template <int Use, class A> struct held<Use, A, as_it_is> { typename parameter<A>::type r; };

template <int Use, class A> struct held<Use, A, converted_value> {
  A& given;
  registers<Use> r = filled<registers<Use>>(given);
};

template <int Use, class A> struct held<Use, A, converted_pointer> {
  const volatile void* given;
  registers<Use, 0> r = address_of<space(Use >> count_shift), registers<Use, 0>>(given);
};

template <int Use, class A> struct held<Use, A, typed_address> {
  A given;
  registers<Use> r = given.value;
};

template <int Use, class T> struct held_result {
  using type = held<is_direct(char(Use >> carrier_shift), 0, argument_of<T>) ? 0 : Use, T>;
};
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
