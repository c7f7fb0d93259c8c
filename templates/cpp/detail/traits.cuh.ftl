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

template <class T> struct type_tag { using type = T; };

template <bool Condition, class A, class B> struct either { using type = A; };
template <class A, class B> struct either<false, A, B> { using type = B; };

template <class T, int N> struct array_of { using type = T[N]; };
template <class T> struct array_of<T, 0> { using type = T; };

template <class T> struct without_cv { using type = T; };
template <class T> struct without_cv<const T> { using type = T; };
template <class T> struct without_cv<volatile T> { using type = T; };
template <class T> struct without_cv<const volatile T> { using type = T; };
template <class T> using plain = typename without_cv<T>::type;

template <class T> inline constexpr bool is_pointer = false;
template <class T> inline constexpr bool is_pointer<T*> = true;

/// 0 for void, and for an incomplete type.
template <class T, class = void> inline constexpr int size_of = 0;
template <class T> inline constexpr int size_of<T, decltype(void(sizeof(T[1])))> = sizeof(T);

/// Integers, bool and enums.
template <class T, class = void> inline constexpr bool is_integer = __is_enum(T);
template <class T>
inline constexpr bool is_integer<T, decltype(void(*static_cast<T*>(nullptr) % 2))> = !__is_class(T) && sizeof(T) <= 8;

/// How many elements a one-dimensional array has; 0 for any other type.
template <class T> inline constexpr int extent = 0;
template <class T, int N> inline constexpr int extent<T[N]> = N;
template <class T, int N, int M> inline constexpr int extent<T[N][M]> = 0;

} // namespace ${namespace}::detail
