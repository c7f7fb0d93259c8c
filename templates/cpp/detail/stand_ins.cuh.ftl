// ${banner}
//
// All that the host pass needs for an instruction that returns nothing.
#pragma once

#include "modifiers.cuh"
#include "splicing.cuh"

namespace ${namespace} {
namespace detail {

/// Keeps an overload from taking a constant by reference.
template <class A> struct variable : only_if<!same<const A, A>> {};

/// These take any argument, or list of them, for a function in a pass that has no use for it. A constant or a bit-field
/// has no address, and the variable for a result may have no value yet.
struct any {
  template <class... T> PTXSMITH_FUNCTION any(T...) {}
};
struct any_or_result {
  template <class... T> PTXSMITH_FUNCTION any_or_result(T...) {}
  template <class T, class = typename variable<T>::type> PTXSMITH_FUNCTION any_or_result(T&) {}
};

} // namespace detail

#if !PTXSMITH_TARGET
template <class Op, dot... M> inline constexpr bool available = false;
#endif

} // namespace ${namespace}
