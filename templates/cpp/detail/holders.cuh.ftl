// ${banner}
//
// What stands between an argument or a result, and the asm statement that takes it as the member `r`.
#pragma once

#include "resolve.cuh"

namespace ${namespace}::detail {

template <int Use> using registers = typename decltype(registers_of<char(Use >> 8), (Use >> 16)>())::type;

template <int Use, class A, int How = Use % 256 == copied_both_ways ? copied_out : Use % 256> struct held { A& r; };

template <int Use, class A> struct held<Use, A, copied_in> {
  registers<Use> r;

  PTXSMITH_FUNCTION held(A& given) {
    constexpr argument it = argument_of<A>;
    if constexpr (it.is == role::immediate) convey(r, +A::value);
    else if constexpr (it.flags & is_decorated) convey(r, given.value);
    else convey(r, given);
  }
};

template <int Use, class A> struct held<Use, A, copied_out> {
  registers<Use> r;
  A& target;

  PTXSMITH_FUNCTION held(A& value) : target(value) {
    if constexpr (Use % 256 == copied_both_ways) convey(r, value);
  }
  PTXSMITH_FUNCTION ~held() { convey(target, r); }
};

template <int Use, class A> struct held<Use, A, converted_address> : address_in<space(Use >> 16), registers<Use % 65536>> {};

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

/// The C++ type of a returned result, and what holds it.
template <int Origin, int Use, class Lead> struct returned_as {
  using type = typename decltype(result_type<Origin, Lead>())::type;
  using holder = held<is_direct(Use >> 8, 0, argument_of<type>) ? as_it_is : Use, type>;
};

template <int Origin, int Use, class... A>
using result = returned_as<Origin, Use, typename nth<(Origin >> 8) % 256, A..., void>::type>;

} // namespace ${namespace}::detail
