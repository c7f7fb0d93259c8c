// ${banner}
//
// Keeps the compiler from moving the uses of registers across a fence or a wait. A memory clobber does not, since it
// knows nothing of an instruction that writes its registers later.
#pragma once

#include "registers.cuh"

namespace ${namespace}::detail {

/// A struct is tied as floats if it starts with one. A copy between kinds of register would read an accumulator too soon.
struct just_float {
  template <class T, class = typename only_if<same<T, float>>::type> __device__ operator T() const;
};
template <class T, class = void> struct word_of { using type = unsigned; };
template <class T> struct word_of<T, decltype(void(T{just_float{}}))> : either<__is_aggregate(T), float, unsigned> {};

template <class T> PTXSMITH_FUNCTION void tie_one(T& value) {
  static_assert(!same<const T, T>, "a fence or a wait takes the variables that the asynchronous instruction uses, not constants");
  if constexpr (same<T, float>) {
    asm volatile("" : "+f"(value) : : "memory");
  } else if constexpr (is_integer<T> && sizeof(T) == 4) {
    asm volatile("" : "+r"(value) : : "memory");
  } else if constexpr (extent<T> != 0 && sizeof(T) % (4 * extent<T> + !extent<T>) == 0) {
#pragma unroll
    for (int i = 0; i < extent<T>; ++i) tie_one(value[i]);
  } else if constexpr (!same<const T, T>) {
    static_assert(sizeof(T) % 4 == 0 && !is_pointer<T>, "a fence or a wait takes 32-bit registers, or arrays or structs of them");
    typename word_of<T>::type words[(sizeof(T) + 3) / 4];
    convey(words, value);
    tie_one(words);
    convey(value, words);
  }
}

/// The rows of an array of arrays are tied one by one, so that their elements keep their type.
template <class T, int N, int M> PTXSMITH_FUNCTION void tie_one(T (&rows)[N][M]) {
#pragma unroll
  for (int i = 0; i < N; ++i) tie_one(rows[i]);
}

template <class... T> PTXSMITH_FUNCTION void tie(T&... values) { (tie_one(values), ...); }

} // namespace ${namespace}::detail
