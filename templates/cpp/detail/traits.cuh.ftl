// ${banner}
//
// The few type traits that the headers need, so that they include nothing.
#pragma once

#include "target.cuh"

namespace ${namespace}::detail {

template <class A, class B> inline constexpr bool same = false;
template <class A> inline constexpr bool same<A, A> = true;

template <bool Condition> struct only_if {};
template <> struct only_if<true> { using type = void; };

template <class T> struct without_cv { using type = T; };
template <class T> struct without_cv<const T> { using type = T; };
template <class T> struct without_cv<volatile T> { using type = T; };
template <class T> struct without_cv<const volatile T> { using type = T; };
template <class T> using plain = typename without_cv<T>::type;

template <class T> inline constexpr bool is_const = same<const T, T>;
template <class T> inline constexpr bool is_array = false;
template <class T, int N> inline constexpr bool is_array<T[N]> = true;
template <class T> inline constexpr bool is_pointer = false;
template <class T> inline constexpr bool is_pointer<T*> = true;

/// Integers, bool and enums.
template <class T, class = void> inline constexpr bool is_integer = __is_enum(T);
template <class T>
inline constexpr bool is_integer<T, decltype(void(*static_cast<T*>(nullptr) % 2))> = !__is_class(T) && sizeof(T) <= 8;

template <class T, int Size, bool Signed> PTXSMITH_CONSTEXPR bool is_integer_of() {
  if constexpr (is_integer<T>) return sizeof(T) == Size && (T(-1) < T(1)) == Signed;
  else return false;
}

/// How many elements a one-dimensional array has; 0 for any other type.
template <class T> inline constexpr int extent = 0;
template <class T, int N> inline constexpr int extent<T[N]> = N;
template <class T, int N, int M> inline constexpr int extent<T[N][M]> = 0;

} // namespace ${namespace}::detail
