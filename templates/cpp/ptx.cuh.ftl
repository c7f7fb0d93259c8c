// ${banner}
//
// Every instruction. Each of these headers can also be included alone.
<#-- No #pragma once: GCC would take this file of two sets with the same opcodes for one, and skip the second. -->

#define PTXSMITH_WHOLE_ISA

<#list opcodes as opcode>
#include "${opcode}.cuh"
</#list>
