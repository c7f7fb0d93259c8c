// ${banner}
//
// Joins a call to its asm statement. An instruction is known by its table `Op`. Its `code<Op>` has a function `run` for
// each operand shape, and `explain<E>()`, which fails with the static_assert of message E.
#pragma once

#include "holders.cuh"
#include "text.cuh"

namespace ${namespace}::detail {

/// The host pass sees the messages of few instructions, since they cost it much. It lets an illegal call of any other
/// through, for the device pass to explain.
template <const cursor& Op> struct code {
  template <int E> static __device__ void explain() {}
};

template <dot... M> struct dots;

/// Selects the function `run` of one operand shape.
template <int Shape, int Part = 0> struct shape {};

/// These keep an overload from a call that starts with a guard or a tag, from taking an address for a short vector,
/// and from taking a constant by reference.
template <class A> struct untagged : only_if<(argument_of<const A>.is < role::guard)> {};
template <class T, int N, int Size, int Count> struct at_most : only_if<sizeof(T) <= Size && N <= Count> {};
template <class A> struct variable : only_if<!same<const A, A>> {};

/// The result of a call that does not compile. It stands in for anything, so that the static_assert is the only error.
struct illegal_call {
  __device__ operator int() const;
  template <class T, class = typename only_if<__is_class(T) || is_pointer<T>>::type> __device__ operator T() const;
};

/// All that is known of one call, from its modifiers and the types of its arguments.
template <const cursor& Op, class Dots, class... A> inline constexpr resolution found = {};
template <const cursor& Op, dot... M, class... A>
inline constexpr resolution found<Op, dots<M...>, A...> = resolve(Op, words<M...>, arguments<A...>, sizeof...(A));

template <const cursor& Op, class Dots, class... A> struct call;

#if PTXSMITH_TARGET
/// Stands for an instruction that the target or the toolkit lacks.
template <const cursor& Op, const resolution& Found> struct needs_of {
  static constexpr auto spelling = spell_needs(Op, Found);
};

template <class Needs, const char* Name = exactly<Needs>::value> PTXSMITH_FUNCTION void missing() {
  asm volatile(PTXSMITH_TEXT(PTXSMITH_MISSING_TEXT("%0")) : : PTXSMITH_NAME);
}

#define PTXSMITH_RUN(...)                                                                                             \
  if constexpr (Found.available) {                                                                   \
    code<Op>::template run<Found, padded<Found.name.eights[K]...>>(shape<Found.shape, Found.part>{}, __VA_ARGS__); \
  } else missing<needs_of<Op, Found>>()
#else
#define PTXSMITH_RUN(...) static_cast<void>(0)
#endif

/// Makes a call that returns so many results. I counts its arguments, and K the eights of characters in its mnemonic.
template <int Returned, const cursor& Op, class Dots, const resolution& Found, class Arguments, class Eights, class... A> struct caller;

<#list 0..maxReturned as count>
template <const cursor& Op, class Dots, const resolution& Found, int... I, int... K, class... A>
struct caller<${count}, Op, Dots, Found, indices<I...>, indices<K...>, A...> {
  static PTXSMITH_FUNCTION auto run([[maybe_unused]] typename parameter<A>::type... a) {
<#list 0..<count as j>
    using out${j} = result<Found.origins[${j}], Found.uses[sizeof...(A) + ${j}], A...>;
    typename out${j}::type d${j}{};
</#list>
    PTXSMITH_RUN(<#list 0..<count as j>out${j}::holder::of(d${j}), </#list>held<Found.uses[I], A>::of(a)...);
<#if count == 1>
    return d0;
<#elseif count gt 1>
    return typename decltype(result_struct<Found.result_struct<#list 0..<count as j>, decltype(d${j})</#list>>())::type{<#list 0..<count as j>d${j}<#sep>, </#list>};
</#if>
  }
};

</#list>
#undef PTXSMITH_RUN

template <const cursor& Op, class Dots, const resolution& Found, class Arguments, class Eights, class... A>
struct caller<is_illegal, Op, Dots, Found, Arguments, Eights, A...> {
  static PTXSMITH_FUNCTION auto run(const A&...) {
    code<Op>::template explain<Found.error>();
    return illegal_call{};
  }
};

/// A call whose guard is an `if` is made again without it.
template <const cursor& Op, class Dots, const resolution& Found, class Arguments, class Eights, class Guard, class... A>
struct caller<is_branch, Op, Dots, Found, Arguments, Eights, Guard, A...> {
  static PTXSMITH_FUNCTION void run(guard when, typename parameter<A>::type... a) {
    if (when.holds) call<Op, Dots, A...>::run(a...);
  }
};

/// The functions pass on what they took by value as const, so that only a variable of the caller can take a result.
template <const cursor& Op, class Dots, class... A>
struct call : caller<found<Op, Dots, A...>.outcome, Op, Dots, found<Op, Dots, A...>, count_to<sizeof...(A)>,
                     count_to<found<Op, Dots, A...>.name.length / 8>, A...> {};

} // namespace ${namespace}::detail
