// ${banner}
//
// Finds the variant and the operand shape that a call means, from its modifiers and arguments, at compile time.
#pragma once

#include "arguments.cuh"
#include "placement.cuh"
#include "resolution.cuh"
#if PTXSMITH_TARGET
#include "binding.cuh"
#endif

namespace ${namespace}::detail {

/// How far a signature got. The error of the one that got furthest is reported.
enum progress { placing = 0, counting = 32, completing = 64, lacking_word = 94, misshapen, breaking_two = 96, fitting = 128, breaking_rule = 160 };

PTXSMITH_DEFER struct resolver : PTXSMITH_DEFERRED(placement) {
  const argument* arguments;
  int argument_count;

  resolution best = {};
  int best_penalty = 1000;
  int furthest = -1;
  bool explaining = false;

  // The signature that is being tried.
  cursor operands[max_operands] = {};
  char roles[max_operands] = {};
  int types[max_operands] = {}; // or the state space of an address, or the offset of an immediate's ranges
  int counts[max_operands] = {};
  int operand_count = 0;
  int penalty = 0;
  bool has_bits = false; // whether a deduced type could be .b instead

  PTXSMITH_CONSTEXPR void search() {
    best.outcome = is_illegal;
    best.error = no_such_form;
    unsigned filter = 0;
    for (const int* word = words; *word; ++word) filter |= 1u << *word % 32;
    try_forms(filter);
    // The filter skips forms that cannot take the words. For a call that fails, they may have the best message.
    explaining = best.error != no_error;
    furthest = -1;
    if (explaining) try_forms(0);
  }

  PTXSMITH_CONSTEXPR void try_forms(unsigned filter) {
    form = forms();
    for (int count = form[-1]; count != 0 && best_penalty != 0; --count, form += form_size) {
      if ((filter & ~(unsigned(form[0]) << 16 | form[1])) != 0) continue;
      if (!place()) {
        fail(placing + placed, refusal);
        continue;
      }
      const choice written = chosen;
      cursor list = table + form[3];
      for (int left = *list; left != 0 && best_penalty != 0; --left) {
        const cursor signature = table + *++list;
        if (signature[0] != argument_count || !takes_tags(signature)) continue;
        // The exact kind of type first, else .b of that size.
        chosen = written;
        has_bits = false;
        if (try_signature(signature, false) || !has_bits) continue;
        chosen = written;
        try_signature(signature, true);
      }
      fail(counting, no_such_signature);
    }
  }

  PTXSMITH_CONSTEXPR bool fail(int reached, int error) {
    if (best.error != no_error && reached > furthest) {
      furthest = reached;
      best.error = error;
    }
    return false;
  }

  /// Whether the signature has a guard or a tag just where the call does.
  PTXSMITH_CONSTEXPR bool takes_tags(cursor signature) {
    const cursor offsets = signature + 5 + 2 * signature[4];
    operand_count = argument_count + signature[1];
    for (int i = 0; i < operand_count; ++i) {
      operands[i] = table + offsets[i];
      const int wanted = roles[i] = operands[i][0] & role_bits;
      if (i < argument_count && (wanted >= guard_operand || arguments[i].is >= role::guard) && wanted != int(arguments[i].is)) {
        return false;
      }
    }
    return true;
  }

  PTXSMITH_CONSTEXPR bool try_signature(cursor signature, bool as_bits) {
    penalty = 0;
    for (cursor fixed = signature + 5, end = fixed + 2 * signature[4]; fixed != end; fixed += 2) {
      if (slots[fixed[0]][0] == suffix_slot && chosen.value[fixed[0]] != fixed[1]) return false;
      chosen.value[fixed[0]] = char(fixed[1]);
    }
    for (int i = 0; i < argument_count; ++i) {
      if (arguments[i].is == role::address && is_address(i)) supply_space(spaces_of(i), arguments[i]);
    }
    if (!complete(as_bits)) return false;

    int misfit = -1;
    bool decayed = false;
    for (int i = 0; i < operand_count; ++i) {
      const cursor operand = operands[i];
      if (roles[i] < guard_operand) types[i] = look_up(table + operand[2], chosen);
      counts[i] = roles[i] <= output ? look_up(table + operand[3], chosen) : 0;
      if (misfit >= 0) continue;
      // The variant may have a vector where the signature has a scalar.
      if (roles[i] <= output && !counts[i] != !(operand[0] & vector_flag)) {
        return fail(misshapen, operand[1] != no_error ? operand[1] : +no_such_signature);
      }
      const int fit = i < argument_count ? fit_argument(i) : close_fit;
      penalty += fit;
      if (fit != no_fit) continue;
      misfit = i;
      // A toolkit that lacks a form may lack its overload, which is what kept its arrays from becoming pointers.
      decayed = operand[0] & vector_flag && arguments[i].flags & points;
      if (!decayed && !explaining) return false;
    }
    const int verdict = judge();
    if (verdict > no_error) return fail(misfit < 0 ? breaking_rule : breaking_two, verdict);
    if (misfit >= 0 && !(decayed && verdict == too_new)) return fail(fitting + misfit, operands[misfit][1]);
    if (penalty < best_penalty) accept(signature, verdict == no_error);
    return true;
  }

  /// Whether operand i is an address: in brackets, or in a register for which the call has more than an integer.
  PTXSMITH_CONSTEXPR bool is_address(int i) const {
    if (roles[i] == address_operand) return true;
    return operands[i][0] & holds_flag && i < argument_count && (arguments[i].is == role::address || arguments[i].flags & points);
  }

  PTXSMITH_CONSTEXPR cursor spaces_of(int i) const { return table + operands[i][roles[i] == address_operand ? 2 : 4]; }

  /// A typed address fills the slot of its state space, if the call left it empty.
  PTXSMITH_CONSTEXPR void supply_space(cursor spaces_by_value, const argument& given) {
    if (spaces_by_value[0] != 1 || chosen.value[spaces_by_value[1]] != 0) return;
    for (int fit = close_fit; fit <= loose_fit; ++fit) {
      for (int value = 1; value < spaces_by_value[2]; ++value) {
        if (fit_address(spaces_by_value[3 + value], given, false) == fit) {
          chosen.value[spaces_by_value[1]] = char(value);
          return;
        }
      }
    }
  }

  /// Fills the slots that the call left empty and that must not be.
  PTXSMITH_CONSTEXPR bool complete(bool as_bits) {
    int lacking = no_error, first_type = slot_count;
    for (int i = slot_count; i-- != 0;) {
      if (*slots[i] == optional_slot || chosen.value[i] != 0) continue;
      if (slots[i][1] == type_order) first_type = i;
      else if (slots[i][0] == implied_slot) chosen.value[i] = 1;
      else if (slots[i][0] == required_slot) lacking = slots[i][2];
    }
    if (lacking != no_error && !explaining) return false;
    for (int i = first_type; i < slot_count; ++i) {
      if (chosen.value[i] == 0 && slots[i][0] == required_slot && slots[i][1] == type_order && !deduce(i, as_bits)) {
        return lacking != no_error ? fail(completing, lacking) : fail(completing + 1 + i, slots[i][2]);
      }
    }
    return lacking == no_error || fail(lacking_word, lacking);
  }

  /// The lookup that gives the type of operand i, or of what it points to, if it depends on this slot alone.
  PTXSMITH_CONSTEXPR cursor typed_by(int i, int slot) const {
    const int is = roles[i];
    const int offset = is <= output ? operands[i][2] : is == address_operand ? operands[i][3] : 0;
    return offset != 0 && table[offset] == 1 && table[offset + 1] == slot ? table + offset : nullptr;
  }

  /// What argument i says of its operand's type.
  PTXSMITH_CONSTEXPR datum datum_at(int i) const {
    const argument& given = arguments[i];
    if (roles[i] == address_operand) return given.element;
    if (is_address(i)) {
      // An instruction has one width for all its addresses, so the widest decides.
      datum widest = {};
      for (int other = 0; other < operand_count; ++other) {
        if (!(operands[other][0] & holds_flag)) continue;
        const int type = carried_type(about_space(look_up(spaces_of(other), chosen), space_carrier));
        if (about(type, its_size) > widest.size) widest = {type, about(type, its_size)};
      }
      return widest;
    }
    if (!(operands[i][0] & vector_flag)) return given.whole;
    const int count = look_up(table + operands[i][3], chosen);
    const datum element = element_of(given);
    return element.type != 0 || count == 0 ? element : datum{0, given.whole.size / count};
  }

  /// The argument that decides a type slot, or -1: a vector, else a pointer, else the one that C++ would convert the
  /// others to.
  PTXSMITH_CONSTEXPR int lead_of(int slot) const {
    int lead = -1;
    for (int i = 0, highest = 0; i < argument_count; ++i) {
      if (!typed_by(i, slot)) continue;
      const datum given = datum_at(i);
      const int rank = given.size == 0 ? 0
                     : operands[i][0] & vector_flag ? 2000
                     : roles[i] == address_operand ? 1000
                     : !is_integer_type(given.type) ? 500
                     : 2 * given.size + (about(given.type, its_kind) == unsigned_kind);
      if (rank > highest) {
        highest = rank;
        lead = i;
      }
    }
    return lead;
  }

  PTXSMITH_CONSTEXPR bool deduce(int slot, bool as_bits) {
    const int lead = lead_of(slot);
    const int values = slots[slot][4];
    if (lead < 0) {
      chosen.value[slot] = 1;
      return values == 1 && !is_raw_type(slots[slot][5]);
    }
    const datum given = datum_at(lead);
    const cursor type_by_value = typed_by(lead, slot) + 3;
    int exact = 0, raw = 0;
    for (int value = values; value != 0; --value) {
      const int type = type_by_value[value];
      if (type == given.type && type != 0) {
        exact = value;
      } else if (about(type, its_kind) == bits_kind && about(type, its_size) == given.size) {
        if (about(slots[slot][4 + value], its_size) != 0) raw = value;
      }
    }
    // An instruction that has just one type, an integer, takes any integer for it.
    if (exact == 0 && raw == 0 && values == 1 && is_integer_type(given.type) && is_integer_type(type_by_value[1])
        && roles[lead] == input && forms()[-1] == 1) {
      raw = 1;
    }
    has_bits = has_bits || (exact != 0 && raw != 0);
    const int value = exact != 0 && !(as_bits && raw != 0) ? exact : raw;
    chosen.value[slot] = char(value);
    if (value == 0) return false;
    if (value != exact) ++penalty;
    if (roles[lead] == address_operand && !(arguments[lead].flags & is_aligned)) return fail(fitting, misaligned);
    // A deduced .b type must not hide a mix of kinds, as in a store of 1 through a float*.
    for (int i = 0; i < argument_count; ++i) {
      if (i == lead || !typed_by(i, slot) || roles[i] == address_operand) continue;
      const int type = datum_at(i).type;
      const bool is_integer = is_integer_type(type) || arguments[i].flags & is_our_bits;
      const bool agrees = type == given.type || (is_integer && is_integer_type(given.type))
                       || (value == exact && about(type, its_kind) == unsigned_kind);
      if (!agrees) return fail(fitting + i, operands[i][1]);
    }
    return true;
  }

  /// The offset of the runs in which the variant takes a sink for operand i, or 0.
  PTXSMITH_CONSTEXPR int sink_runs(int i) const { return look_up(table + operands[i][4], chosen); }

  PTXSMITH_CONSTEXPR int fit_argument(int i) const {
    const cursor operand = operands[i];
    const argument& given = arguments[i];
    const int is = roles[i];
    if (given.flags & (is_decorated | has_sinks) || operand[0] & sinks_flag) {
      if (given.flags & has_minus && !(operand[0] & minus_flag)) return no_fit;
      if (given.flags & has_selector && !(operand[0] & selectors_flag && in_selectors(table + operand[4], given.number))) return no_fit;
      if (operand[0] & sinks_flag ? !(given.flags & has_sinks) || sink_runs(i) == 0 : given.flags & has_sinks && is != sink_wanted) return no_fit;
    }
    if (is >= guard_operand) return close_fit;
    const int first = types[i];
    if (is == address_operand) return fit_address(first, given, operand[0] & written_flag);
    if (is == immediate_operand) {
      return given.is == role::immediate && first != 0 && in_ranges(table + first, given.number) ? close_fit : no_fit;
    }
    const int count = counts[i];
    // One element of a vector must stay.
    if (given.flags & has_sinks && given.flags >> sinks_shift >= (1 << count) - 1) return no_fit;
    if (is_address(i)) return datum_at(i).size > about(first, its_size) ? no_fit : fit_address(look_up(spaces_of(i), chosen), given, false);
    const int fit = fit_registers(first, count, given, is == output);
    // A count or a size that has one type in every variant also takes what `sizeof` gives.
    const bool is_size = is == input && count == 0 && table[operand[2]] == 0 && about(first, its_kind) == unsigned_kind
                      && about(first, its_size) == 4 && given.flags & is_size_t;
    return fit == no_fit && is_size ? loose_fit : fit;
  }

  PTXSMITH_CONSTEXPR void accept(cursor signature, [[maybe_unused]] bool available) {
    best_penalty = penalty;
    if (best.error == no_error) best = {};
    best.error = no_error;
    best.outcome = signature[2] == branch_shape ? is_branch : int(signature[1]);
    best.result_struct = signature[3];
    for (int i = argument_count; i < operand_count; ++i) best.origins[i - argument_count] = origin_of(i);
#if PTXSMITH_TARGET
    bind(*this, signature, available);
#endif
  }

  /// A result has the C++ type of the argument that decides its PTX type, if that holds it exactly.
  PTXSMITH_CONSTEXPR int origin_of(int i) const {
    const cursor lookup = table + operands[i][2];
    const int type = types[i];
    const int lead = lookup[0] == 1 ? lead_of(lookup[1]) : -1;
    const int natural = origin(like_its_type, no_argument, type);
    if (lead < 0 || typed_by(lead, lookup[1]) != lookup || arguments[lead].is == role::immediate) return natural;
    const datum given = datum_at(lead);
    const bool is_pointee = roles[lead] == address_operand;
    if (!is_pointee && is_address(lead)) {
      // From an address comes an address: a pointer if it is generic, or the typed address of its space if it has one.
      const int space = operands[i][0] & holds_flag ? look_up(spaces_of(i), chosen) : -1;
      const bool is_number = space < 0 || about_space(space, space_carrier) != about(type, its_carrier)
                          || (space != int(space::generic) && !about_space(space, space_is_typed));
      return is_number ? natural : origin(like_address, lead, space);
    }
    // An integer that is computed from a pointer need not point to the same type, or to anything.
    const bool same_type = given.type == type && (is_pointee || !(arguments[lead].flags & points));
    const bool same_bits = given.size == about(type, its_size)
        && (about(type, its_kind) == bits_kind || (about(type, its_kind) == packed_kind && is_integer_type(given.type)));
    return (same_type || same_bits) && !(operands[lead][0] & vector_flag) ? origin(is_pointee ? like_pointee : like_argument, lead, 0) : natural;
  }

#if PTXSMITH_TARGET
  /// What a result with this origin is; nothing for a class or an enum.
  PTXSMITH_CONSTEXPR datum plain_result(int origin) const {
    const int how = origin % 256, type = origin >> 16;
    if (how == like_its_type) return is_raw_type(type) ? datum{} : datum{about(type, its_exact), about(type, its_size)};
    const argument& lead = arguments[(origin >> 8) % 256];
    if (how == like_address || lead.flags & (how == like_argument ? is_wrapped : points_to_wrapped)) return {};
    return how == like_argument ? lead.whole : lead.element;
  }
#endif
};

template <class... A> inline constexpr argument arguments[] = {argument_of<A>..., {}};

PTXSMITH_LAZY resolution resolve(cursor table, const int* words, const argument* arguments, int count) {
  PTXSMITH_DEFERRED(resolver) it{{table, words}, arguments, count};
  it.search();
  if (it.best.code == 0) it.best.code = -1 - count;
  return it.best;
}

} // namespace ${namespace}::detail
