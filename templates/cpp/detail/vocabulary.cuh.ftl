// ${banner}
//
// The modifiers, types and state spaces, under the numbers that the rule tables use for them.
#pragma once

#include "registers.cuh"

namespace ${namespace} {

/// Every modifier. Colons become `_`, a leading digit gains `_` before it, and a reserved word `_` after it.
enum class dot : char16_t {
<#list enumerators as line>
  ${line}
</#list>
};

namespace detail {

/// The text of modifier n is dot_text[dot_start[n]] up to dot_text[dot_start[n + 1]].
inline constexpr char dot_text[] =
<#list dotText as line>
    "${line}"<#if line?is_last>;</#if>
</#list>
inline constexpr char16_t dot_start[] =
<#list dotStarts as line>
    u"${line}"<#if line?is_last>;</#if>
</#list>

enum class kind : char { none, predicate, flag, bits, unsigned_, signed_, float_, narrow, packed };

struct type_info {
  kind meaning;
  int size;     // in bytes; 0 for an element without a register of its own
  char carrier; // how it travels
  char wider;   // how it travels where the instruction takes a wider register
  int exact;    // the type of a C++ value that has it
  int packed;   // the type of a register that holds several
  int untyped;  // for a float, the .b type of its width
};

/// A type's number is also its modifier's. Number 0 is any C++ type that PTX does not know.
inline constexpr int last_type = ${types?size};
inline constexpr type_info types[] = {
    {kind::none, 0, ' ', ' ', 0, 0, 0},
<#list types as type>
    {kind::${type.kind}, ${type.size}, '${type.carrier}', '${type.wider}', ${type.exact}, ${type.packed}, ${type.untyped}}, // ${type.id}: ${type.name}
</#list>
};

/// The PTX type of a C++ type.
template <class T> PTXSMITH_CONSTEXPR int type_of() {
  if constexpr (__is_enum(T)) return type_of<__underlying_type(T)>();
  else if constexpr (is_pointer<T>) return type_of<unsigned long long>();
<#list types?filter(type -> type.cpp??) as type>
  else if constexpr (${type.cpp}) return ${type.id};
</#list>
  else return 0;
}

template <class T> struct type_tag { using type = T; };

/// The C++ type of a result that takes none from an argument.
template <int Type> PTXSMITH_CONSTEXPR auto natural_type() {
<#list naturalTypes as cpp, ids>
  ${cpp?is_first?then("", "else ")}if constexpr (<#list ids as id>Type == ${id}<#sep> || </#list>) return type_tag<${cpp}>{};
</#list>
  else return type_tag<void>{};
}

/// The registers that carry Count values.
template <char Carrier, int Count> PTXSMITH_CONSTEXPR auto carrier_type() {
<#list carriers as carrier>
  ${carrier?is_first?then("", "else ")}if constexpr (Carrier == '${carrier.name}') return type_tag<registers<${carrier.cpp}, <#if carrier.parts != 1>${carrier.parts} * </#if>Count>>{};
</#list>
}

/// The struct that holds several results.
template <int Struct, class... T> PTXSMITH_CONSTEXPR auto result_struct() {
<#list resultStructs as struct>
  ${struct?is_first?then("", "else ")}if constexpr (Struct == ${struct?counter}) return type_tag<${struct.name}<T...>>{};
</#list>
}

struct space_info {
  char carrier;
  bool takes_pointer;
  int within;
};

inline constexpr space_info spaces[] = {
<#list spaces as space>
    {'${space.carrier.name}', ${space.takesPointer?c}, int(space::${space.within!space.name})}, // ${space.name}
</#list>
};

/// The state space of a typed address, or -1.
template <class T> inline constexpr int space_of = -1;
<#list spaces?filter(space -> space.cpp??) as space>
template <> inline constexpr int space_of<${space.cpp}> = int(space::${space.name});
</#list>

} // namespace detail
} // namespace ${namespace}
