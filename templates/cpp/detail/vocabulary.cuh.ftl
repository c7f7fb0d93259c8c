// ${banner}
//
// The modifiers, types and state spaces, under the numbers that the rule tables use for them.
#pragma once

#include "modifiers.cuh"

namespace ${namespace}::detail {

/// Tables are strings in functions. Compilers load strings many times faster than arrays, each time that they read one,
/// and NVRTC would put a variable into the PTX.
using cursor = const char16_t*;

#if PTXSMITH_TARGET
struct span {
  cursor start;
  int length;
};

/// The list of modifiers is in parts, so that a call loads little of it. Each starts with the bounds of its texts.
PTXSMITH_LAZY span dot_text(int word) {
  cursor part = nullptr;
  switch (--word / ${dotsPerPart}) {
<#list dotText as part>
    case ${part?index}: part =
<#list part as line>
      u"${line}"<#if line?is_last>; break;</#if>
</#list>
</#list>
  }
  const cursor bounds = part + word % ${dotsPerPart};
  return {part + bounds[0], bounds[1] - bounds[0]};
}
#endif

enum kind { no_kind, predicate_kind, flag_kind, bits_kind, unsigned_kind, signed_kind, float_kind, narrow_kind, packed_kind };

enum type_column {
  its_kind,
  its_size,    // in bytes; 0 for an element without a register of its own
  its_carrier, // how it travels
  its_wider,   // how it travels where the instruction takes a wider register
  its_wider_result,
  its_exact,   // the type of a C++ value that has it
  its_packed,  // the type of a register that holds several
  its_untyped, // for a float, the .b type of its width
  type_columns
};

/// A type's number is also its modifier's. Number 0 is any C++ type that PTX does not know.
enum : int { last_type = ${types?size} };

PTXSMITH_LAZY int about(int type, type_column column) {
  return
    u"\0\0\0\0\0\0\0\0"
<#list types as type>
    u"${type.row}" // ${type.id}: ${type.name}
</#list>
    [type * type_columns + column];
}

template <class T> PTXSMITH_CONSTEXPR int type_of_class() {
  return<#list classTypes as type> ${type.test} ? ${type.id}
       :</#list> 0;
}

/// The PTX type of a C++ type.
template <class T> PTXSMITH_CONSTEXPR int type_of() {
  if constexpr (__is_class(T)) return type_of_class<T>();
  else if constexpr (__is_enum(T)) return type_of<__underlying_type(T)>();
  else if constexpr (is_integer<T> && !same<T, bool>) {
    constexpr bool is_signed = T(-1) < T(1);
    return<#list integerTypes as type> ${type.test} ? ${type.id}
         :</#list> 0;
  } else return<#list plainTypes as type> ${type.test} ? ${type.id} :</#list> 0;
}

template <class T> inline constexpr int type_id = type_of<T>();
template <class T> inline constexpr int type_id<T*> = type_id<unsigned long long>;
template <class Raw, class T> inline constexpr int type_id<bits<Raw, T>> = <#list roundedTypes as type>${type.test} ? ${type.id} : </#list>type_id<T>;
template <class Raw, class T> inline constexpr int type_id<narrow<Raw, T>> = type_id<T>;
template <class Raw, class T> inline constexpr int type_id<packed<Raw, T>> = type_id<T>;

/// Type makes this wait for a call, by when the program has included the header of T if it is going to.
template <class Raw, class T, int Type>
using narrow_or_bits = typename either<size_of<typename either<Type != 0, T, void>::type> != 0, narrow<Raw, T>, bits<Raw, T>>::type;

/// The C++ type of a result that takes none from an argument.
template <int Type> PTXSMITH_CONSTEXPR auto natural_type() {
<#list naturalTypes as cpp, ids>
  ${cpp?is_first?then("", "else ")}if constexpr (<#list ids as id>Type == ${id}<#sep> || </#list>) return type_tag<${cpp}>{};
</#list>
}

#if PTXSMITH_TARGET
/// The registers that carry Count values; for 0, a scalar.
template <char Carrier, int Count> PTXSMITH_CONSTEXPR auto registers_of() {
<#list carriers as carrier>
  ${carrier?is_first?then("", "else ")}if constexpr (Carrier == '${carrier.name}') return array_of<${carrier.cpp}, <#if carrier.parts != 1>${carrier.parts} * (Count + !Count)<#else>Count</#if>>{};
</#list>
}
#endif

/// The type of a value that a statement can take as it is, in this carrier; or 0.
PTXSMITH_LAZY int carried_type(int carrier) {
  return<#list carriedTypes as name, id> carrier == '${name}' ? ${id}
       :</#list> 0;
}

/// One of the structs for several results, with as many of the types as it needs.
template <int Struct<#list 0..<maxReturned as j>, class T${j}</#list>> PTXSMITH_CONSTEXPR auto result_struct() {
<#list resultStructs as struct>
  ${struct?is_first?then("", "else ")}if constexpr (Struct == ${struct?counter}) return type_tag<${struct.name}<<#list struct.fields as field>T${field?index}<#sep>, </#list>>>{};
</#list>
}

enum space_column { space_carrier, space_takes_pointer, space_is_typed, space_within, space_columns };

PTXSMITH_LAZY int about_space(int space, space_column column) {
  return
<#list spaces as space>
    u"${space.row}" // ${space.name}
</#list>
    [space * space_columns + column];
}

/// The typed address of a state space, or else T.
template <space S, class T> PTXSMITH_CONSTEXPR auto address_type() {
<#list spaces?filter(space -> space.cpp??) as space>
  ${space?is_first?then("", "else ")}if constexpr (S == space::${space.name}) return type_tag<${space.cpp}>{};
</#list>
  else return type_tag<T>{};
}

} // namespace ${namespace}::detail
