<#import "../code.ftl" as code>
// ${banner}
//
// The asm statements that several opcodes share, for one effect and one number of operands.
#pragma once

#include "detour.cuh"
<#if hasPieces>
#include "pieces.cuh"
</#if>

namespace ${namespace} {

<@code.functions/>

} // namespace ${namespace}
