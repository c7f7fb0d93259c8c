// ${banner}
//
// Joins a call to its asm statement. An instruction is known by its table `Op`. Its `code<Op>` has a function `run` for
// each operand shape, and `explain<E>()`, which fails with the static_assert of message E.
#pragma once

#include "holders.cuh"
#include "text.cuh"

namespace ${namespace}::detail {

template <const cursor& Op> struct code;
template <dot... M> struct dots;

/// Selects the function `run` of one operand shape.
template <int Shape, int Part = 0> struct shape {};

/// These keep an overload from a call that starts with a guard or a tag, from taking an address for a short vector,
/// and from taking a constant by reference.
template <class A> struct untagged : only_if<(argument_of<const A>.is < role::guard)> {};
template <class T, int N, int Size, int Count> struct at_most : only_if<sizeof(T) <= Size && N <= Count> {};
template <class A> struct variable : only_if<!same<const A, A>> {};

/// The result of a call that does not compile, so that its static_assert is the only error.
struct anything {
  template <class T> __device__ operator T() const;
};

#if PTXSMITH_TARGET
// The pieces of text that a statement of the call may have besides its mnemonic.
template <class Call, int I, piece Piece> struct text_of {
  static constexpr auto spelling = spell_piece(Piece, Call::given, I, Call::found);
};
template <class Call, int I> using sign = exactly<text_of<Call, I, piece::sign>>;
template <class Call, int I> using suffix = exactly<text_of<Call, I, piece::suffix>>;
template <class Call, int I> using elements = exactly<text_of<Call, I, piece::elements>>;
template <class Call, int I> using immediates = exactly<text_of<Call, I, piece::immediates>>;
template <class Call, int I> inline constexpr long long number = Call::given[I].number;

/// Gives a call the name of its missing instruction in place of the mnemonic.
template <const cursor& Op, class Call> struct needs_of {
  static constexpr auto spelling = spell_needs(Call::name::value, Op, Call::found);
};
template <class Needs> struct lacking { using name = exactly<Needs>; };

template <class Call> PTXSMITH_FUNCTION void missing() {
  asm volatile(PTXSMITH_TEXT(PTXSMITH_MISSING_TEXT("%0")) : : PTXSMITH_NAME);
}
#define PTXSMITH_MISSING_CALL missing<lacking<needs_of<Op, resolved>>>()
#else
#define PTXSMITH_MISSING_CALL static_cast<void>(0)
#endif

/// A call whose guard is an `if`.
template <const cursor& Op, class Dots, class... A> PTXSMITH_FUNCTION void branch(guard when, A&... a);

/// All that is known of one call, from its modifiers and the types of its arguments.
template <const cursor& Op, class Dots, class Positions, class... A> struct resolved;
template <const cursor& Op, dot... M, int... I, class... A> struct resolved<Op, dots<M...>, indices<I...>, A...> {
  static constexpr argument given[] = {argument_of<A>..., {}};
  static constexpr resolution found = resolver<>{{Op, words<M...>}, given, sizeof...(A)}.resolve();
#if PTXSMITH_TARGET
  static constexpr auto spelling = spell(Op, found);
  using name = in_eights<spelling>;
  static constexpr unsigned long long uses = found.registers;
#endif

  template <int J> using out = result<found.origins[J], found.uses[sizeof...(A) + J], A...>;

  static PTXSMITH_FUNCTION auto run([[maybe_unused]] A&... a) {
    constexpr int returned = found.returned;
    constexpr bool runs = found.available;
    using tag [[maybe_unused]] = shape<found.shape % 256, found.shape / 256>;
    if constexpr (found.error != no_error) {
      code<Op>::template explain<found.error>();
      return anything{};
    } else if constexpr (found.shape == branch_shape) {
      branch<Op, dots<M...>>(a...);
<#list 0..maxReturned as count>
    } else <#if count?has_next>if constexpr (returned == ${count}) </#if>{
<#list 0..<count as j>
      typename out<${j}>::type d${j}{};
</#list>
      if constexpr (runs) code<Op>::template run<resolved>(tag{}, <#list 0..<count as j>typename out<${j}>::holder{d${j}}.r, </#list>held<found.uses[I], A>{a}.r...);
      else PTXSMITH_MISSING_CALL;
<#if count == 1>
      return d0;
<#elseif count gt 1>
      return typename decltype(result_struct<found.result_struct<#list 0..<count as j>, decltype(d${j})</#list>>())::type{<#list 0..<count as j>d${j}<#sep>, </#list>};
</#if>
</#list>
    }
  }
};
#undef PTXSMITH_MISSING_CALL

/// The functions pass on what they took by value as const, so that only a variable of the caller can take a result.
template <const cursor& Op, class Dots, class... A> struct call : resolved<Op, Dots, count_to<sizeof...(A)>, A...> {};

template <const cursor& Op, class Dots, class... A> PTXSMITH_FUNCTION void branch(guard when, A&... a) {
  if (when.holds) call<Op, Dots, A...>::run(a...);
}

} // namespace ${namespace}::detail
