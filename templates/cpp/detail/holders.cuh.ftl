// ${banner}
//
// What stands between an argument or a result, and the asm statement that takes it.
#pragma once

#include "registers.cuh"
#include "results.cuh"

namespace ${namespace}::detail {

template <class R, class A> PTXSMITH_FUNCTION void fill(R& r, const A& given) {
  if constexpr (argument_of<const A>.is == role::immediate) convey(r, +A::value);
  else if constexpr (argument_of<const A>.flags & is_decorated) convey(r, given.value);
  else convey(r, given);
}

template <class R, class A> PTXSMITH_FUNCTION R filled(const A& given) {
  R r;
  fill(r, given);
  return r;
}

/// `held<Use, A>{given}.r` is what the statement takes for an argument of type A. Here that is a copy, which lasts until
/// the statement is done. The others are aggregates, since each call of a function costs.
template <int Use, class A, int How = (Use >> spare_shift) != 0 ? after_spare : Use % 16> struct held {
  A& given;
  registers<Use>& r;

  // The copy is no member: CUDA 13.0 would pass on a copy of that, and a reference to it would keep it in memory.
  PTXSMITH_FUNCTION held(A& argument, room<registers<Use>>&& copy = {}) : given(argument), r(copy.value) {
    if constexpr (How != copied_out) fill(r, given);
  }

  PTXSMITH_FUNCTION ~held() {
    if constexpr (How != copied_in) convey(given, r);
  }
};

template <int Use, class A> struct held<Use, A, as_it_is> { A& r; };

template <int Use, class A> struct held<Use, A, converted_value> {
  A& given;
  registers<Use> r = filled<registers<Use>>(given);
};

template <int Use, class A> struct held<Use, A, converted_pointer> {
  const volatile void* given;
  registers<Use, 0> r = address_of<space(Use >> count_shift), registers<Use, 0>>(given);
};

template <int Use, class A> struct held<Use, A, typed_address> {
  A given;
  registers<Use> r = given.value;
};

/// The function of a statement takes each address in brackets as a pointer, so a typed one travels as that.
template <int Use, class A> struct held<Use, A, disguised_address> {
  A given;
  const volatile void* r = reinterpret_cast<const volatile void*>(static_cast<unsigned long long>(given.value));
};

template <int Use> PTXSMITH_FUNCTION auto address(const volatile void* given) {
  if constexpr (Use % 16 == as_it_is) return address_of<space(Use >> count_shift), registers<Use, 0>>(given);
  else return static_cast<registers<Use, 0>>(reinterpret_cast<unsigned long long>(given));
}

} // namespace ${namespace}::detail
