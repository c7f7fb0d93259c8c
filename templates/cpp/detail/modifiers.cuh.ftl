// ${banner}
//
// The modifiers that callers write.
#pragma once

#include "operands.cuh"

namespace ${namespace} {

/// Every modifier. Colons become `_`, a leading digit gains `_` before it, and a reserved word `_` after it.
enum class dot : char16_t {
<#list enumerators as line>
  ${line}
</#list>
};

} // namespace ${namespace}
