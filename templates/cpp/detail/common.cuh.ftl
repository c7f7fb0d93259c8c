<#import "../code.ftl" as code>
// ${banner}
//
// The asm statements of the operand shapes that several opcodes have.
#pragma once

#include "call.cuh"

#if PTXSMITH_TARGET
namespace ${namespace} {

<@code.functions/>

} // namespace ${namespace}
#endif
