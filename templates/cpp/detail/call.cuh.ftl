// ${banner}
//
// Joins a call to its asm statement. An instruction is known by the function `Op` that gives its table.
#pragma once

#include "holders.cuh"
#include "text.cuh"

namespace ${namespace}::detail {

template <dot... M> struct dots;

/// The operand shapes of a header. Each has a function `run`, which a pointer to a `shape` selects.
template <int Header> struct code;
template <int Shape, int Part = 0> struct shape;

/// An instruction's own overload of `explain` fails with the static_assert of message E; at once, since its result is
/// deduced. Those are slow to read, so most
/// are left out of the host pass and of targets without the instruction, for a later pass to explain.
template <int Number> struct instruction;
template <int E, class Instruction> PTXSMITH_FUNCTION void explain(Instruction*) {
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

/// All that is known of one call, from its modifiers and the types of its arguments.
template <cursor Op(), class Dots, class... A> inline constexpr resolution found = {};
template <cursor Op(), dot... M, class... A>
inline constexpr resolution found<Op, dots<M...>, A...> = resolve(Op(), words<M...>, arguments<A...>, sizeof...(A));

#if PTXSMITH_TARGET
template <cursor Op(), const resolution& Call> struct needs_of {
  static constexpr text<64> spelling = spell_needs(Op(), Call);
};

/// Stands for an instruction that the target or the toolkit lacks.
template <const char* Name> PTXSMITH_FUNCTION void missing() {
  asm volatile(PTXSMITH_TEXT(PTXSMITH_MISSING_TEXT("%0")) : : PTXSMITH_NAME);
}

#define PTXSMITH_RUN(...)                                                         \
  if constexpr (Call.available) {                                                 \
    code<Call.header>::template run<Call, Call.key, padded<Call.unit(K)...>>(     \
        static_cast<shape<Call.shape, Call.part>*>(nullptr), __VA_ARGS__);        \
  } else missing<exactly<needs_of<Op, Call>>::value>()
#define PTXSMITH_UNITS count_to<found<Op, Dots, A...>.units()>
#else
#define PTXSMITH_UNITS indices<>
#define PTXSMITH_RUN(...) static_cast<void>(0)
#endif

/// Makes a call. I counts its arguments, and K the units of its mnemonic.
template <int Path, cursor Op(), class Dots, const resolution& Call, class Arguments, class Units, class... A> struct caller;

/// The functions pass on what they took by value as const, so that only a variable of the caller can take a result.
template <cursor Op(), class Dots, class... A>
struct call : caller<found<Op, Dots, A...>.path, Op, Dots, found<Op, Dots, A...>, count_to<sizeof...(A)>,
                     PTXSMITH_UNITS, A...> {};
#undef PTXSMITH_UNITS

/// A call whose guard is an `if`.
template <cursor Op(), class Dots, class... A> PTXSMITH_FUNCTION void branch(guard when, A&... a) {
  if (when.holds) call<Op, Dots, A...>::run(a...);
}

<#macro head path>
template <cursor Op(), class Dots, const resolution& Call, int... I, int... K, class... A>
struct caller<${path}, Op, Dots, Call, indices<I...>, indices<K...>, A...> {
  static PTXSMITH_FUNCTION auto run([[maybe_unused]] typename parameter<A>::type... a) {
</#macro>
<#macro body count indent>
<#list 0..<count as j>
${indent}result<Call.origins[${j}], A...> d${j}{};
</#list>
${indent}PTXSMITH_RUN(<#list 0..<count as j>typename held_result<Call.uses[sizeof...(A) + ${j}], decltype(d${j})>::type{d${j}}.r, </#list>held<Call.uses[I], A>{a}.r...);
<#if count == 1>
${indent}return d0;
<#elseif count gt 1>
${indent}return typename decltype(result_struct<Call.result_struct<#list 0..<count as j>, decltype(d${j})</#list>>())::type{<#list 0..<count as j>d${j}<#sep>, </#list>};
</#if>
</#macro>
// The usual outcomes stand apart, since a call pays for every line of the function that it uses.
<#list 0..1 as count>
<@head count?c/>
<@body count "    "/>
  }
};

</#list>
<@head "rare_path"/>
    if constexpr (Call.outcome == is_illegal) {
      explain<Call.error>(static_cast<instruction<Call.instruction>*>(nullptr));
      return illegal_call{};
<#list 2..maxReturned as count>
<#if maxReturned gt 1>
    } else if constexpr (Call.outcome == ${count}) {
<@body count "      "/>
</#if>
</#list>
    } else {
      branch<Op, Dots>(static_cast<A&>(a)...);
    }
  }
};
#undef PTXSMITH_RUN

} // namespace ${namespace}::detail
