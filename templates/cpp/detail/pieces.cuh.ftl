// ${banner}
//
// For the statements that splice in more than their mnemonic, or that take spare registers.
#pragma once

#include "holders.cuh"
#include "text.cuh"

namespace ${namespace}::detail {

/// What a statement may have as text besides its mnemonic.
enum piece {
  sign,      // the `-` before argument i
  suffix,    // the selector after it
  elements,  // the scratch registers of that vector, with `_` for its sinks
  immediates // that argument and the following ones, each after a comma
};

PTXSMITH_LAZY text<32> spell_piece(piece wanted, const resolution& call, int i) {
  text<32> it;
  if (wanted == sign && call.minus >> i & 1) it.add('-');
  if (wanted == suffix && call.numbers[i] != 0) it.add('.');
  for (long long rest = call.numbers[i]; wanted == suffix && rest != 0; rest >>= 8) it.add(rest % 256);
  for (int element = 0; wanted == elements && element < call.uses[i] >> count_shift; ++element) {
    const bool is_sink = call.numbers[i] >> element & 1;
    it.add_all(element == 0 ? "" : ", ");
    it.add_all(is_sink ? "_" : "ptx_element");
    if (!is_sink) it.add_number(element);
  }
  for (; wanted == immediates && i < call.arity; ++i) {
    it.add_all(", ");
    it.add_number(call.numbers[i]);
  }
  return it;
}

template <piece Piece, class Call, int I> constexpr text<32> piece_of = spell_piece(Piece, found<Call>, I);
template <piece Piece, class Call, int I> constexpr const char* spelled = exactly<piece_of<Piece, Call, I>>;

/// Vectors of several lengths may share a statement. The registers that a shorter one does not need come first, and the
/// `gap`s before the elements put them in a comment.
template <char... C> constexpr char chars[] = {C..., 0};
template <int Spare, int At>
constexpr const char* gap = Spare == 0 ? chars<> : At == 0 ? chars<'/', '*', ' '> : At == Spare ? chars<'*', '/', ' '> : chars<>;

template <int Use, class A> struct held<Use, A, after_spare> {
  using all = registers<Use, (Use >> count_shift) % 1024 + (Use >> spare_shift)>;
  enum : int { length = extent<registers<Use>>, spare = extent<all> - extent<registers<Use>> };

  A& given;
  all& r;

  PTXSMITH_FUNCTION held(A& argument, room<all>&& copy = {}) : given(argument), r(copy.value) {
    if constexpr (Use % 16 != copied_out) {
      registers<Use> used;
      fill(used, given);
#pragma unroll
      for (int i = 0; i < length; ++i) r[spare + i] = used[i];
    }
  }

  PTXSMITH_FUNCTION ~held() {
    if constexpr (Use % 16 != copied_in) {
      registers<Use> used;
#pragma unroll
      for (int i = 0; i < length; ++i) used[i] = r[spare + i];
      convey(given, used);
    }
  }
};

} // namespace ${namespace}::detail
