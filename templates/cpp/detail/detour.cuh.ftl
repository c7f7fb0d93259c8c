// ${banner}
//
// Joins a call to its asm statement, in the passes that make device code.
#pragma once

#include "call.cuh"
#include "holders.cuh"
#include "text.cuh"

namespace ${namespace}::detail {

template <class Arguments> struct detour;

/// Each operand shape has a specialisation, whose function `run` has the asm statements. A call that needs more than
/// those takes a detour, under a number below 0 that also counts its arguments.
template <int Number> struct code : detour<count_to<-1 - Number>> {};

/// A call whose guard is an `if`.
template <class Op, class Dots, class... A> PTXSMITH_FUNCTION void branch(guard when, A&... a) {
  using Call = call<Op, Dots, A...>;
  if (when.holds) code<found<Call>.code>::template run<Call>(a...);
}

template <class Call> constexpr text<64> needs_of = spell_needs(Call::instruction::table(), found<Call>);

/// Stands for an instruction that the target or the toolkit lacks.
template <const char* Symbol> PTXSMITH_FUNCTION void missing() {
#ifdef __CUDACC_VER_MAJOR__
  asm volatile(PTXSMITH_MISSING_TEXT("%0") : : "C"(Symbol));
#else
  asm volatile((spliced<Symbol>(PTXSMITH_MISSING_TEXT("%0"))) : : "n"(0));
#endif
}

<#macro results count>
<#list 0..<count as j>
      result<found<Call>.origins[${j}], A...> d${j}{};
</#list>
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
<#if count == 1>
      return d0;
<#elseif count gt 1>
      return results<Call, A...>{<#list 0..<count as j>d${j}<#sep>, </#list>};
</#if>
</#macro>
/// Converts the arguments and the results, or says why there is no statement.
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
