// ${banner}
//
// Puts the modifiers of a call into the slots of a form, and tells whether the target has a variant with them.
#pragma once

#include "table.cuh"

namespace ${namespace}::detail {

/// Ends with 0.
template <dot... M> inline constexpr int words[] = {int(M)..., 0};

enum { elsewhere = -1, too_new = -2 };

PTXSMITH_DEFER struct placement {
  cursor table;
  const int* words;

  cursor form = nullptr;
  cursor slots[max_slots] = {};
  int slot_count = 0;
  choice chosen = {};

  // Where `place` failed, and why.
  int placed = 0;
  int refusal = no_error;

  PTXSMITH_CONSTEXPR cursor forms() const { return table + table[0] + 1; }

  static PTXSMITH_CONSTEXPR int value_of(cursor slot, int word) {
    for (int value = slot[4]; value != 0; --value) {
      if (slot[4 + value] == word) return value;
    }
    return 0;
  }

  /// Each word takes the first free slot that has it. The n-th type takes the n-th type slot, and words of one order
  /// class keep their order.
  PTXSMITH_CONSTEXPR bool place() {
    const cursor list = table + form[2];
    slot_count = list[0];
    for (int i = 0; i < slot_count; ++i) slots[i] = table + list[1 + i];
    chosen = {};
    int next[${orderClasses}] = {};
    for (placed = 0; const int word = words[placed]; ++placed) {
      const bool is_type = word <= last_type;
      const int bit = 1 << word % 16;
      refusal = is_type ? no_such_type : no_such_form;
      int i = is_type ? next[type_order] : 0;
      for (; i < slot_count; ++i) {
        if (!is_type && !(slots[i][3] & bit)) continue;
        const int order = slots[i][1];
        if (is_type != (order == type_order)) continue;
        const int value = value_of(slots[i], word);
        if (value != 0 && chosen.value[i] == 0 && i >= next[order]) {
          chosen.value[i] = char(value);
          if (order != 0) next[order] = i + 1;
          break;
        }
        if (value != 0 && chosen.value[i] != 0) refusal = slots[i][2];
        if (is_type) i = slot_count - 1;
      }
      if (i == slot_count) return false;
    }
    return true;
  }

  /// The message of the first rule that forbids the choice; else `no_error`, or why the compiler lacks it.
  PTXSMITH_CONSTEXPR int judge() const {
    int verdict = no_error;
    int empty = -1;
    for (int i = 0; i < slot_count; ++i) {
      if (chosen.value[i] != 0) empty &= ~(1 << i % 16);
    }
    cursor list = table + form[4];
    for (const cursor end = list + 2 * *list; list != end; list += 2) {
      if (list[1] & empty) continue;
      const cursor rule = table + list[2];
      if (!holds(rule, chosen)) continue;
      if (rule[0] != no_error) return rule[0];
#if PTXSMITH_TARGET
      if (verdict != too_new && !is_met(table + rule[1])) verdict = is_too_new(table + rule[1]) ? too_new : elsewhere;
#endif
    }
    return verdict;
  }

#if PTXSMITH_TARGET
  /// Whether the target has the choice, with some types and operands for the slots from this one on that lack them.
  PTXSMITH_CONSTEXPR bool completes(int slot) {
    if (slot == slot_count) return judge() == no_error;
    const int role = slots[slot][0];
    if (chosen.value[slot] != 0 || role == optional_slot || role == suffix_slot) return completes(slot + 1);
    if (role == required_slot && slots[slot][1] != type_order) return false;
    for (int value = role == operand_slot ? 0 : 1; value <= (role == operand_slot ? 1 : slots[slot][4]); ++value) {
      chosen.value[slot] = char(value);
      if (completes(slot + 1)) return true;
    }
    chosen.value[slot] = 0;
    return false;
  }

  PTXSMITH_CONSTEXPR bool exists() {
    form = forms();
    for (int count = form[-1]; count != 0; --count, form += form_size) {
      if (place() && completes(0)) return true;
    }
    return false;
  }
#endif
};

#if PTXSMITH_TARGET
/// A pass that lacks an instruction may have just its name.
template <class Op, dot... M> PTXSMITH_CONSTEXPR bool exists() {
  if constexpr (size_of<Op> == 0) return false;
  else return PTXSMITH_DEFERRED(placement){Op::table(), words<M...>}.exists();
}
#endif

} // namespace ${namespace}::detail

#if PTXSMITH_TARGET
namespace ${namespace} {

/// Whether the target and the toolkit have an instruction with these modifiers, for `if constexpr`:
/// `available<op::ld, dot::acquire, dot::cluster, dot::u32>`. A type that is left out may be any. False in the host pass.
template <class Op, dot... M> inline constexpr bool available = detail::exists<Op, M...>();

} // namespace ${namespace}
#endif
