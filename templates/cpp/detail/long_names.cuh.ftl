<#import "../names.ftl" as names>
// ${banner}
//
// The arrays for long mnemonics. They are slow to read, and most opcodes have none.
#pragma once

#include "text.cuh"

namespace ${namespace}::detail {

<@names.padded nameLengths?filter(length -> length gt shortName)/>

} // namespace ${namespace}::detail
