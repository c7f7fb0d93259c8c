// ${banner}
#pragma once

<#if lazy>
#include "detail/operands.cuh"
#if PTXSMITH_TARGET
</#if>
#include "detail/registers.cuh"
<#if lazy>
#endif
</#if>

namespace ${namespace} {
<#if lazy>

#if PTXSMITH_TARGET
</#if>
<#list functions as function>

<#list function.comment as line>
///${line}
</#list>
<#if function.templateParameters?has_content>
template <${function.templateParameters?join(", ")}>
</#if>
PTXSMITH_FUNCTION ${function.result} ${function.name}(${function.parameters?join(", ")}) {
<#list function.before as line>
  ${line}
</#list>
<#if lazy && function.condition == "PTXSMITH_TARGET">
  ${function.statement}
<#else>
#if ${function.condition}
  ${function.statement}
#else
<#if function.unused?has_content>
  <#list function.unused as name>static_cast<void>(${name})<#sep>, </#list>;
</#if>
  PTXSMITH_MISSING("${function.missing}");
#endif
</#if>
<#list function.after as line>
  ${line}
</#list>
}
</#list>
<#if lazy>

#else
// The host pass needs only their types.
<#list functions as function>
__device__ ${function.result} ${function.name}(${function.parameters?join(", ")});
</#list>
#endif
</#if>

} // namespace ${namespace}
