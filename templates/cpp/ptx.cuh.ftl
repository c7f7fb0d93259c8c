// ${banner}
//
// Every instruction. Each of these headers can also be included alone.
#pragma once

<#list opcodes as opcode>
#include "${opcode}.cuh"
</#list>
