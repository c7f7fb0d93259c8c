// ${banner}
//
// Moves arguments into the registers of an asm statement, and results out of them.
#pragma once

#include "operands.cuh"

namespace ${namespace}::detail {

template <class T> inline constexpr bool is_imm = false;
template <long long N> inline constexpr bool is_imm<imm_t<N>> = true;

/// N registers of the C++ type Raw. Integers are converted; everything else keeps its bits.
template <class Raw, int N> struct registers {
  using raw = Raw;
  Raw r[N];

  registers() = default;

  template <class T> PTXSMITH_FUNCTION registers(const T& value) {
    if constexpr (is_imm<T>) {
      r[0] = static_cast<Raw>(T::value);
    } else if constexpr (N == 1 && (is_integer<T> || same<T, Raw>)) {
      r[0] = static_cast<Raw>(value);
    } else if constexpr (extent<T> == N) {
#pragma unroll
      for (int i = 0; i < N; ++i) r[i] = registers<Raw, 1>(value[i]).r[0];
    } else if constexpr (sizeof(T) == N) { // bytes, each in a register of its own
      unsigned char bytes[N];
      memcpy(bytes, &value, N);
      *this = registers(bytes);
    } else {
      static_assert(sizeof(T) == sizeof r);
      memcpy(r, &value, sizeof r);
    }
  }

  template <class T, bool Minus, unsigned long long Selector>
  PTXSMITH_FUNCTION registers(const decorated<T, Minus, Selector>& operand) : registers(operand.value) {}

  template <class T> PTXSMITH_FUNCTION void store(T& value) const {
    if constexpr (N == 1 && (is_integer<T> || same<T, Raw>)) {
      value = static_cast<T>(r[0]);
    } else if constexpr (extent<T> == N) {
#pragma unroll
      for (int i = 0; i < N; ++i) registers<Raw, 1>(r[i]).store(value[i]);
    } else if constexpr (sizeof(T) == N) {
      unsigned char bytes[N];
      store(bytes);
      memcpy(static_cast<void*>(&value), bytes, N);
    } else {
      static_assert(sizeof(T) == sizeof r);
      memcpy(static_cast<void*>(&value), r, sizeof r);
    }
  }

  template <class T> PTXSMITH_FUNCTION T as() const {
    T value;
    store(value);
    return value;
  }
};

enum class space : int { <#list spaces as space>${space.name}<#sep>, </#list> };

/// An address in one state space, from a pointer or a typed address. The modifier, the conversion and the register's
/// width all follow from the space.
template <space S, class Raw, class Pointer = const volatile void*> struct address_in {
  Raw r[1];

  PTXSMITH_FUNCTION address_in(Pointer pointer) {
    const void* generic = const_cast<const void*>(pointer);
<#list spaces?filter(space -> space.convert??) as space>
    ${space?is_first?then("", "else ")}if constexpr (S == space::${space.name}) r[0] = static_cast<Raw>(${space.convert}(generic));
</#list>
    else r[0] = reinterpret_cast<Raw>(generic);
  }
<#list spaces?filter(space -> space.cpp??) as space>

  PTXSMITH_FUNCTION address_in(${space.cpp} address) : r{address.value} {
    static_assert(S == space::${space.name}<#if space.within??> || S == space::${space.within}</#if>, "a ${space.cpp} is not valid in this state space");
  }
</#list>
};

} // namespace ${namespace}::detail
