// ${banner}
//
// Moves arguments into the registers of an asm statement, and results out of them.
#pragma once

#include "operands.cuh"

namespace ${namespace}::detail {

template <class To, class From> PTXSMITH_FUNCTION void assign(To& to, const From& from) { to = from; }
template <class To, class From, int N> PTXSMITH_FUNCTION void assign(To (&to)[N], const From (&from)[N]) {
#pragma unroll
  for (int i = 0; i < N; ++i) assign(to[i], from[i]);
}

/// Room for a T, which need not have a default constructor.
template <class T> union room {
  plain<T> value;
  PTXSMITH_FUNCTION room() {}
};

/// Between a value and its registers, either way. Integers are converted; everything else keeps its bits.
template <class To, class From> PTXSMITH_FUNCTION void convey(To& to, const From& from) {
  if constexpr (is_integer<To> && is_integer<From>) {
    to = static_cast<To>(from);
  } else if constexpr (same<To, From> && extent<To> == 0) {
    to = from;
  } else if constexpr (extent<To> != 0 && extent<To> == extent<From>) {
#pragma unroll
    for (int i = 0; i < extent<To>; ++i) convey(to[i], from[i]);
  } else if constexpr (extent<To> == 1) {
    convey(to[0], from);
  } else if constexpr (extent<From> == 1) {
    convey(to, from[0]);
  } else if constexpr (sizeof to == sizeof from) {
    // A memcpy forgets how its ends are aligned, and would move what lies in memory byte by byte.
    room<From> source;
    room<To> target;
    assign(source.value, from);
    memcpy(static_cast<void*>(&target), &source, sizeof to);
    assign(to, target.value);
  } else { // bytes, each in a register of its own
    unsigned char bytes[sizeof to < sizeof from ? sizeof to : sizeof from];
    convey(bytes, from);
    convey(to, bytes);
  }
}

/// The number for a pointer or a typed address in one state space. The modifier, the conversion and the register's width
/// all follow from the space.
template <space S, class Raw, class T> PTXSMITH_FUNCTION Raw address_of(T given) {
  if constexpr (!is_pointer<T>) {
    static_assert(<#list spaces?filter(space -> space.cpp??) as space>(same<T, ${space.cpp}> && <#if space.within??>(S == space::${space.name} || S == space::${space.within})<#else>S == space::${space.name}</#if>)<#sep>
               || </#list>,
                  "the typed address is not valid in this state space");
    return given.value;
  } else {
    // Its type depends on T, so that a conversion that an old target lacks is looked up only where it is used.
    const auto generic = (const typename either<is_pointer<T>, void, T>::type*)given;
<#list spaces?filter(space -> space.convert??) as space>
    ${space?is_first?then("", "else ")}if constexpr (S == space::${space.name}) return static_cast<Raw>(${space.convert}(generic));
</#list>
    else return reinterpret_cast<Raw>(generic);
  }
}

/// The parameter of a flat function for an address.
template <space S, class Raw, class Pointer = const volatile void*> struct address_in {
  Raw r;

  PTXSMITH_FUNCTION address_in(Pointer pointer) : r(address_of<S, Raw>(pointer)) {}
  template <class Typed, class = decltype(Typed::value)>
  PTXSMITH_FUNCTION address_in(Typed address) : r(address_of<S, Raw>(address)) {}
};

} // namespace ${namespace}::detail
