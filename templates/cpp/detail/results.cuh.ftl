// ${banner}
//
// The C++ types of what a call returns.
#pragma once

#include "resolve.cuh"

namespace ${namespace}::detail {

#if PTXSMITH_TARGET
template <int Use, int Count = (Use >> count_shift) % 1024>
using registers = typename decltype(registers_of<char(Use >> carrier_shift), Count>())::type;

/// A returned value that takes several registers.
template <class Registers> struct parts { Registers r; };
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
  else if constexpr (Origin % 256 == like_address) return address_type<space(Origin >> 16), typename referent<Lead>::type*>();
#if PTXSMITH_TARGET
  else if constexpr (Origin % 256 == like_carrier) {
    using R = registers<(Origin >> 16 << carrier_shift), 0>;
    return either<extent<R> == 0, R, parts<R>>{};
  }
#endif
  else return type_tag<void>{};
}

/// The C++ type of a returned result.
template <int Origin, class... A>
using result = typename decltype(result_type<Origin, typename nth<(Origin >> 8) % 256, A..., void>::type>())::type;

/// The struct that holds several.
template <class Call, class... A>
using results = typename decltype(result_struct<found<Call>.result_struct<#list 0..<maxReturned as j>,
                                                result<found<Call>.origins[${j}], A...></#list>>())::type;

} // namespace ${namespace}::detail
