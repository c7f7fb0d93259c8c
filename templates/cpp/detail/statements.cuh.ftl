<#import "../code.ftl" as code>
// ${banner}
//
// The asm statements of ${opcode}.cuh. They are many, so a pass that has none of them does not even open this file.
#pragma once

#include "detour.cuh"
<#if hasPieces>
#include "pieces.cuh"
</#if>

namespace ${namespace} {

<@code.functions/>

} // namespace ${namespace}
