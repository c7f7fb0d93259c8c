// ${banner}
#pragma once

#include "detail/call.cuh"
<#list macros as macro>
<#if macro?is_first>

// The first N registers of a long vector, as asm operands and as text.
</#if>
#define ${macro.name} ${macro.body}
</#list>

namespace ${namespace} {
<#list instructions as op>

namespace detail { struct ${op.struct}; }

<#list op.comment as line>
///${line}
</#list>
<#list op.entries as entry>
template <dot... M<#list entry.templateParameters as parameter>, ${parameter}</#list>>
PTXSMITH_FUNCTION auto ${op.function}(${entry.parameters?join(", ")}) {
  return detail::invoke<detail::${op.struct}, M...>(${entry.arguments?join(", ")});
}
<#sep>

</#list>

struct detail::${op.struct} {
  template <int E> static __device__ constexpr auto table() {
<#list op.messages as message>
<#if message?has_content>
    static_assert(E != ${message?counter}, "${message}");
</#if>
</#list>
    return
<#list op.table as line>
        u"${line}"<#if line?is_last>;</#if>
</#list>
  }

<#list op.shapes as shape>
<#if shape?is_first || shape.guard != op.shapes[shape?index - 1].guard>
#if ${shape.guard}
</#if>
  // ${shape.title}
  template <class C<#if shape.endsInImmediates>, class... Immediates</#if>>
  static PTXSMITH_FUNCTION auto run(shape<${shape?index}, C><#list shape.parameters as parameter>, ${parameter}</#list><#if shape.endsInImmediates>, Immediates...</#if>) {
<#list shape.before as line>
    ${line}
</#list>
<#list shape.branches as branch>
<#if shape.branches?size == 1>
    ${branch.statement}
<#else>
    <#if !branch?is_first>else </#if><#if branch?is_last>// <#else>if constexpr (</#if>${branch.condition}<#if !branch?is_last>)</#if>
      ${branch.statement}
</#if>
</#list>
<#list shape.after as line>
    ${line}
</#list>
  }
<#if shape?is_last || shape.guard != op.shapes[shape?index + 1].guard>
#endif
</#if>
<#sep>

</#list>
};
</#list>

} // namespace ${namespace}
<#list macros as macro>
<#if macro?is_first>

</#if>
#undef ${macro.name}
</#list>
