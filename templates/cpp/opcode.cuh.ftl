<#import "code.ftl" as code>
<#macro table op>
namespace op {
// The forms and rules, as detail/table.cuh lays them out.
PTXSMITH_CONSTEXPR detail::cursor ${op.function}() {
  return
<#list op.table as line>
    u"${line}"<#if line?is_last>;</#if>
</#list>
}
} // namespace op
</#macro>
<#macro entries op>
<#list op.comment as line>
///${line}
</#list>
<#list op.entries as entry>
<#if entry.isa != 0 && (entry?is_first || entry.isa != op.entries[entry?index - 1].isa)>
#if PTXSMITH_ISA >= ${entry.isa}
</#if>
template <dot... M<#list entry.templateParameters as parameter>, ${parameter}</#list>>
PTXSMITH_FUNCTION auto ${op.function}(${entry.parameters?join(", ")}) {
<#assign call>detail::call<op::${op.name}, detail::dots<M...><#list entry.types as type>, ${type}</#list>>::run(${entry.arguments?join(", ")})</#assign>
<#if entry.tied?has_content>
  detail::tie(${entry.tied});
  ${call};
  detail::tie(${entry.tied});
<#else>
  return ${call};
</#if>
}
<#if entry.isa != 0 && (entry?is_last || entry.isa != op.entries[entry?index + 1].isa)>
#endif
</#if>
<#sep>

</#list>
</#macro>
<#macro explain op>
namespace detail {
template <int E> __device__ auto explain(instruction<${op.number}>*) {
<#list op.messages as message>
<#if message?has_content>
  static_assert(E != ${message?counter}, "${message}");
</#if>
</#list>
}
} // namespace detail
</#macro>
// ${banner}
#pragma once

<#list common as header>
#include "${header}.cuh"
<#else>
#include "detail/call.cuh"
</#list>
<#if instructions?filter(op -> op.hasLongNames)?has_content>
#include "detail/long_names.cuh"
</#if>
<#if hasPieces && !apart>
#include "detail/pieces.cuh"
</#if>
<#if instructions?filter(op -> op.entries?last.tied?has_content)?has_content>
#include "detail/tie.cuh"
</#if>
<#if apart>
#if ${condition}
#include "detail/${opcode}_statements.cuh"
#endif
</#if>

namespace ${namespace} {
<#list instructions as op>

<#if op.results == 0>
#if ${op.condition}
</#if>
<@table op/>

<@entries op/>

<#if op.results == 1>
#if ${op.condition}
</#if>
<@explain op/>
<#if op.results == 0>
#else
namespace op { PTXSMITH_CONSTEXPR detail::cursor ${op.function}() { return nullptr; } }
<#if op.entries?last.tied?has_content>
template <dot..., class... A> PTXSMITH_FUNCTION void ${op.function}(A...) {
<#else>
template <dot...> PTXSMITH_FUNCTION void ${op.function}(<#list op.mayBeResult as result>detail::any<#if result>_or_result</#if> = {}<#sep>, </#list>) {
</#if>
  PTXSMITH_MISSING("${op.missing}");
}
</#if>
<#if op.results lt 2>
#endif
</#if>
</#list>
<#if shapes?has_content && !apart>

#if PTXSMITH_TARGET
<@code.functions/>
#endif
</#if>

} // namespace ${namespace}
