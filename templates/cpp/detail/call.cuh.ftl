// ${banner}
//
// Joins a call to its asm statement. An instruction `Op` has a function `run` for each operand shape, and
// `table<E>()`, which fails with the static_assert of message E, or for 0 gives its table.
#pragma once

#include "text.cuh"

namespace ${namespace}::detail {

template <dot... M> struct dots {
  static constexpr int words[] = {int(M)..., 0};
};

/// Selects the function `run` of one operand shape, for the call C.
template <int Shape, class C> struct shape {};

template <bool Condition, class A, class B> struct either { using type = A; };
template <class A, class B> struct either<false, A, B> { using type = B; };

template <int I, class... A> struct nth;
template <int I, class First, class... Rest> struct nth<I, First, Rest...> : nth<I - 1, Rest...> {};
template <class First, class... Rest> struct nth<0, First, Rest...> { using type = First; };

/// The result of a call that does not compile, so that its static_assert is the only error.
struct anything {
  template <class T> __device__ operator T() const;
};

/// These keep an overload from a call that starts with a guard, and from taking a constant by reference.
template <class A> struct variable { using type = void; };
template <class A> struct variable<const A> {};
template <class A> struct unguarded { using type = void; };
template <> struct unguarded<guard> {};
template <> struct unguarded<const guard> {};

struct missing;
template <class Op, class Dots> struct branch;

/// All that is known of one call, from its modifiers and the types of its arguments.
template <class Op, class Dots, class... A> struct call {
  static constexpr cursor table = Op::template table<no_error>();
  static constexpr argument arguments[] = {argument_of<A>..., {}};
  static constexpr resolution found = resolver<>{table, Dots::words, arguments, sizeof...(A)}.resolve();
  static constexpr unsigned long long uses = found.registers;
  static constexpr int arity = sizeof...(A);

  using op = Op;
  using body = typename either<!found.available, missing,
                                typename either<found.shape == branch_shape, branch<Op, Dots>, Op>::type>::type;
  using tag = shape<found.shape, call>;
  template <int I> using argument_at = described<typename nth<I, A...>::type>;

  struct name_text { static constexpr auto value = spell(table, table + found.form, found.chosen); };
  struct immediates_text { static constexpr auto value = spell_immediates(arguments, arity, found); };
};

template <class C> using name = exactly<typename C::name_text>;
template <class C> using immediates = exactly<typename C::immediates_text>;
template <class C, int I> using sign = exactly<short_text<C::arguments[I].minus ? '-' : 0>>;
template <class C, int I>
using suffix = exactly<short_text<C::arguments[I].selector == 0 ? 0 : C::arguments[I].selector << 8 | '.'>>;

/// The registers of parameter I, and of the returned result I.
template <class C, int I> struct operand {
  static constexpr operand_use use = C::found.operands[I];
  using in = typename decltype(carrier_type<use.carrier, use.count + !use.count>())::type;
  using address = address_in<static_cast<space>(use.type), typename in::raw>;
};
template <class C, int I> using in = typename operand<C, I>::in;
template <class C, int I> using out = in<C, C::arity + I>;
template <class C, int I> using address = typename operand<C, I>::address;

/// The registers of a result that goes by reference. They start with its value if Kept.
template <class Registers, class T, bool Kept> struct referenced : Registers {
  T& target;

  PTXSMITH_FUNCTION referenced(T& value) : target(value) {
    if constexpr (Kept) static_cast<Registers&>(*this) = Registers(value);
  }
  PTXSMITH_FUNCTION void store() const { Registers::store(target); }
};
template <class C, int I> using out_ref = referenced<in<C, I>, typename C::template argument_at<I>::type, false>;
template <class C, int I> using inout_ref = referenced<in<C, I>, typename C::template argument_at<I>::type, true>;

/// A parameter whose type says it all: a tag or an immediate.
struct constant {
  template <class T> PTXSMITH_FUNCTION constant(T) {}
};
template <class C, int I> inline constexpr long long number = C::arguments[I].number;

template <class C> inline constexpr unsigned long long spelling = key(name<C>::value);

template <class C, int I> PTXSMITH_CONSTEXPR auto result_type() {
  constexpr int like = C::found.operands[I].like;
  if constexpr (like < 0) return natural_type<C::found.operands[I].type>();
  else if constexpr (C::found.operands[like].is_address) {
    return type_tag<typename C::template argument_at<like>::pointee>{};
  } else return type_tag<typename C::template argument_at<like>::type>{};
}

/// The C++ type of the returned result I, and of all of them.
template <class C, int I> using result = typename decltype(result_type<C, C::arity + I>())::type;

template <class C, int... I> PTXSMITH_CONSTEXPR auto results_type(indices<I...>) {
  if constexpr (C::found.error != no_error) return type_tag<anything>{};
  else if constexpr (sizeof...(I) == 0) return type_tag<void>{};
  else if constexpr (sizeof...(I) == 1) return result_type<C, C::arity>();
  else return result_struct<C::found.result_struct, result<C, I>...>();
}
template <class C> using results = typename decltype(results_type<C>(count_to<C::found.returned>()))::type;

/// Gives a call the name of its missing instruction in place of the mnemonic.
template <class Call> struct needs_of {
  struct name_text {
    static constexpr auto value = spell_needs(name<Call>::value, Call::table + Call::found.form, Call::found.chosen);
  };
};

/// The body of a call in the host pass, of an illegal call, and of one that the target or the toolkit lacks.
struct missing {
  template <int Shape, class Call, class... A> static PTXSMITH_FUNCTION auto run(shape<Shape, Call>, const A&...) {
    if constexpr (Call::found.error != no_error) {
      Call::op::template table<Call::found.error>();
    } else {
#if PTXSMITH_TARGET
      using C = needs_of<Call>;
      asm volatile(PTXSMITH_TEXT(0, PTXSMITH_MISSING_TEXT("%0")) : : PTXSMITH_NAME);
#endif
    }
    return results<Call>();
  }
};

/// The functions pass on what they took by value as const, so that only a variable of the caller can take a result.
template <class Op, dot... M, class... A> PTXSMITH_FUNCTION auto invoke(A&... arguments) {
  using C = call<Op, dots<M...>, A...>;
  return C::body::run(typename C::tag{}, arguments...);
}

template <class Op, dot... M> struct branch<Op, dots<M...>> {
  template <class Tag, class... A> static PTXSMITH_FUNCTION void run(Tag, guard when, A&... arguments) {
    if (when.holds) invoke<Op, M...>(arguments...);
  }
};

} // namespace ${namespace}::detail
