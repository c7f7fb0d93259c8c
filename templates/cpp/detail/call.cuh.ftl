// ${banner}
//
// What the functions that callers see are made of.
#pragma once

#include "results.cuh"
#include "stand_ins.cuh"

namespace ${namespace}::detail {

/// The `explain` of an instruction fails with the static_assert of message E; at once, since its result is deduced. Those
/// are slow to read, so most are left out of the host pass and of targets without the instruction, for a later pass.
template <class Op, int E> PTXSMITH_FUNCTION auto explain(int) -> decltype(Op::template explain<E>()) {}
template <class Op, int E> PTXSMITH_FUNCTION void explain(long) {
  PTXSMITH_MISSING("ptxsmith_illegal_call_of_an_instruction_that_this_target_or_toolkit_lacks");
}

/// The result of a call that does not compile. It stands in for anything, so that the static_assert is the only error.
struct illegal_call {
  __device__ operator int() const;
  template <class T, class = typename only_if<__is_class(T) || is_pointer<T>>::type> __device__ operator T() const;
};

/// These keep an overload from a call that starts with a guard or a tag, and from taking an address for a short vector.
template <class A> struct untagged : only_if<(argument_of<const A>.is < role::guard)> {};
template <class T, int N, int Size, int Count> struct at_most : only_if<sizeof(T) <= Size && N <= Count> {};

/// An instruction of `op`, its modifiers, and the types of the arguments. What a function took by value is const here,
/// so that only a variable of the caller can take a result.
template <class Op, class Dots, class... A> struct call {
  using instruction = Op;
  using modifiers = Dots;
#if PTXSMITH_TARGET
  using result = detail::result<found<call>.raw_origin, A...>; // what the function of the statement returns
#endif
};

template <class Op, dot... M, class... A>
inline constexpr resolution found<call<Op, dots<M...>, A...>> = resolve(Op::table(), words<M...>, arguments<A...>, sizeof...(A));

#if !PTXSMITH_TARGET
/// The host pass needs only the type of a call.
template <class Call, class... A> PTXSMITH_FUNCTION auto blank(A&...) {
  constexpr int outcome = found<Call>.outcome;
  if constexpr (outcome == 1) return result<found<Call>.origins[0], A...>{};
  else if constexpr (outcome > 1) return results<Call, A...>{};
  else if constexpr (outcome == is_illegal) return explain<typename Call::instruction, found<Call>.error>(0), illegal_call{};
}
#endif

} // namespace ${namespace}::detail

// Makes the `Call` that is in scope, with these arguments.
#ifndef PTXSMITH_RUN
#if PTXSMITH_TARGET
#define PTXSMITH_RUN(...) detail::code<detail::found<Call>.code>::template run<Call>(__VA_ARGS__)
#else
#define PTXSMITH_RUN(...) detail::blank<Call>(__VA_ARGS__)
#endif
#endif
