// ${banner}
//
// Joins a call to its asm statement.
#pragma once

#include "holders.cuh"
#include "text.cuh"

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

/// These keep an overload from a call that starts with a guard or a tag, from taking an address for a short vector,
/// and from taking a constant by reference.
template <class A> struct untagged : only_if<(argument_of<const A>.is < role::guard)> {};
template <class T, int N, int Size, int Count> struct at_most : only_if<sizeof(T) <= Size && N <= Count> {};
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

template <class Arguments> struct detour;

/// Each operand shape has a specialisation, whose function `run` has the asm statements. A call that needs more than
/// those takes a detour, under a number below 0 that also counts its arguments.
template <int Number> struct code : detour<count_to<-1 - Number>> {};

/// A call whose guard is an `if`.
template <class Op, class Dots, class... A> PTXSMITH_FUNCTION void branch(guard when, A&... a) {
  using Call = call<Op, Dots, A...>;
  if (when.holds) code<found<Call>.code>::template run<Call>(a...);
}

#if PTXSMITH_TARGET
template <class Call> constexpr text<64> needs_of = spell_needs(Call::instruction::table(), found<Call>);

/// Stands for an instruction that the target or the toolkit lacks.
template <const char* Symbol> PTXSMITH_FUNCTION void missing() {
#ifdef __CUDACC_VER_MAJOR__
  asm volatile(PTXSMITH_MISSING_TEXT("%0") : : "C"(Symbol));
#else
  asm volatile((spliced<Symbol>(PTXSMITH_MISSING_TEXT("%0"))) : : "n"(0));
#endif
}
#endif

<#macro results count>
<#list 0..<count as j>
      result<found<Call>.origins[${j}], A...> d${j}{};
</#list>
#if PTXSMITH_TARGET
      if constexpr (!found<Call>.available) missing<exactly<needs_of<Call>>>();
<#assign run>code<found<Call>.statement>::template run<Call></#assign>
<#assign arguments>held<found<Call>.uses[I], A>{a}.r...</#assign>
<#if count == 0>
      else ${run}(${arguments});
<#elseif count == 1>
      else convey(d0, ${run}(${arguments}));
<#else>
      else ${run}(
<#list 0..<count as j>
          held<found<Call>.uses[sizeof...(A) + ${j}], decltype(d${j})>{d${j}}.r,
</#list>
          ${arguments});
</#if>
#endif
<#if count == 1>
      return d0;
<#elseif count gt 1>
      using All = typename decltype(result_struct<found<Call>.result_struct<#list 0..<count as j>, decltype(d${j})</#list>>())::type;
      return All{<#list 0..<count as j>d${j}<#sep>, </#list>};
</#if>
</#macro>
/// Converts the arguments and the results, or says why there is no statement. The host pass gets just the result's type.
template <int... I> struct detour<indices<I...>> {
  template <class Call, class... A> static PTXSMITH_FUNCTION auto run([[maybe_unused]] A&... a) {
    constexpr int outcome = found<Call>.outcome;
<#list 0..maxReturned as count>
    <#if count != 0>} else </#if>if constexpr (outcome == ${count}) {
<@results count/>
</#list>
    } else if constexpr (outcome == is_branch) {
      branch<typename Call::instruction, typename Call::modifiers>(a...);
    } else {
      explain<typename Call::instruction, found<Call>.error>(0);
      return illegal_call{};
    }
  }
};

} // namespace ${namespace}::detail
