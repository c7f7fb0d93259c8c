<#import "code.ftl" as code>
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
  using Call = detail::call<op::${op.name}, detail::dots<M...><#list entry.types as type>, ${type}</#list>>;
<#assign call>PTXSMITH_RUN(${entry.arguments?join(", ")})</#assign>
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
<#macro facts op>
struct op::${op.name} {
  // The forms and rules, as detail/table.cuh lays them out.
  static PTXSMITH_CONSTEXPR detail::cursor table() {
    return
<#list op.table as line>
    u"${line}"<#if line?is_last>;</#if>
</#list>
  }

<#if op.results == 1>
#if ${op.condition}
</#if>
  template <int E> static __device__ auto explain() {
<#list op.messages as message>
<#if message?has_content>
    static_assert(E != ${message?counter}, "${message}");
</#if>
</#list>
  }
<#if op.results == 1>
#endif
</#if>
};
</#macro>
// ${banner}
#pragma once

#include "detail/${instructions?filter(op -> op.results != 0)?has_content?then("call", "stand_ins")}.cuh"
#if PTXSMITH_TARGET
<#list common as header>
#include "${header}.cuh"
<#else>
#include "detail/detour.cuh"
</#list>
<#if hasPieces && !apart>
#include "detail/pieces.cuh"
</#if>
<#if instructions?filter(op -> op.entries?last.tied?has_content)?has_content>
#include "detail/tie.cuh"
</#if>
<#if apart>
<#if condition != "PTXSMITH_TARGET">
#endif
#if ${condition}
</#if>
#include "detail/${opcode}_statements.cuh"
</#if>
#endif

namespace ${namespace} {

namespace op {
<#list instructions as op>
struct ${op.name};
</#list>
} // namespace op
<#list instructions as op>

<#if op.results == 0>
#if ${op.condition}
</#if>
<@entries op/>

<@facts op/>
<#if op.results == 0>
#else
<#if op.takesOnlyValues>
template <dot..., class... A> PTXSMITH_FUNCTION void ${op.function}(A...) {
<#else>
template <dot...> PTXSMITH_FUNCTION void ${op.function}(<#list op.mayBeResult as result>detail::any<#if result>_or_result</#if> = {}<#sep>, </#list>) {
</#if>
  PTXSMITH_MISSING("${op.missing}");
}
#endif
</#if>
</#list>
<#if shapes?has_content && !apart>

#if PTXSMITH_TARGET
<@code.functions/>
#endif
</#if>

} // namespace ${namespace}
