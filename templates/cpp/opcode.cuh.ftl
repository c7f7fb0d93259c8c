// ${banner}
#pragma once

#include "detail/call.cuh"
<#if ties>
#include "detail/tie.cuh"
</#if>
<#list macros as macro>
<#if macro?is_first>

// The first N registers of a long vector, as asm operands and as text.
</#if>
#define ${macro.name} ${macro.body}
</#list>

namespace ${namespace} {
<#list instructions as op>

// The forms and rules of ${op.mnemonic}, as detail/table.cuh lays them out.
namespace op {
inline constexpr detail::cursor ${op.name} =
<#list op.table as line>
    u"${line}"<#if line?is_last>;</#if>
</#list>
}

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

<#if !op.explainsInHost>
#if PTXSMITH_TARGET
</#if>
template <> struct detail::code<op::${op.name}> {
  template <int E> static __device__ void explain() {
<#list op.messages as message>
<#if message?has_content>
    static_assert(E != ${message?counter}, "${message}");
</#if>
</#list>
  }

<#list op.shapes as shape>
<#if shape?is_first || shape.guard != op.shapes[shape?index - 1].guard>
#if ${shape.guard}
</#if>
  // ${shape.title}
  template <const resolution& Call, const char* Name<#list shape.templateParameters as parameter>, ${parameter}</#list>>
  static PTXSMITH_FUNCTION void run(shape<${shape.number}><#list shape.parameters as parameter>, ${parameter}</#list>) {
<#list shape.branches as branch>
<#if shape.branches?size == 1>
    ${branch.statement}
<#else>
    <#if !branch?is_first>else </#if><#if branch?is_last>// <#else>if constexpr (</#if>${branch.condition}<#if !branch?is_last>)</#if>
      ${branch.statement}
</#if>
</#list>
  }
<#if shape?is_last || shape.guard != op.shapes[shape?index + 1].guard>
#endif
</#if>
<#sep>

</#list>
};
<#if !op.explainsInHost>
#endif
</#if>
</#list>

} // namespace ${namespace}
<#list macros as macro>
<#if macro?is_first>

</#if>
#undef ${macro.name}
</#list>
