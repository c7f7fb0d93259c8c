// ${banner}
//
// Finds the variant and the operand shape that a call means, from its modifiers and arguments, at compile time.
#pragma once

#include "arguments.cuh"
#include "table.cuh"

namespace ${namespace}::detail {

/// Names the registers of an asm statement, as in key("l f4"), or its mnemonic.
__host__ __device__ constexpr unsigned long long key(const char* text, unsigned long long hash = 0) {
  while (*text) hash = hash * 131 + *text++;
  return hash;
}

struct operand_use {
  char carrier;
  bool is_address;
  int count;
  int type; // or state space
  int like; // the argument whose C++ type a result takes, or -1
};

struct resolution {
  int error;
  int form;        // its offset in the table
  choice chosen;
  bool available;
  int shape;
  int result_struct;
  int returned;
  unsigned long long registers;
  operand_use operands[max_operands]; // the parameters, then the returned results
};

/// How far a signature got. The error of the one that got furthest is reported.
enum progress { placing = 0, counting = 32, completing = 64, breaking_two = 96, fitting = 128, breaking_rule = 160 };

template <int = 0> struct resolver {
  cursor table;
  const int* words; // ends with 0
  const argument* arguments;
  int argument_count;

  resolution best{no_such_form, 0, {}, false, 0, 0, 0, 0, {}};
  int best_penalty = 1000;
  int furthest = -1;

  // The form and the signature that are being tried.
  cursor form = nullptr;
  cursor slots[max_slots] = {};
  int slot_count = 0;
  choice chosen = {};
  cursor operands = nullptr;
  int penalty = 0;

  PTXSMITH_CONSTEXPR resolution resolve() {
    unsigned filter = 0;
    for (const int* word = words; *word; ++word) filter |= 1u << *word % 32;
    try_forms(filter);
    // The filter skips forms that cannot take the words. For a call that fails, they may have the best message.
    if (best.error != no_error) try_forms(0);
    return best;
  }

  PTXSMITH_CONSTEXPR void try_forms(unsigned filter) {
    form = table + table[0] + 1;
    for (int count = form[-1]; count != 0 && best_penalty != 0; --count, form += form[0]) {
      if ((filter & ~(unsigned(form[1]) << 16 | form[2])) != 0 || !place_words()) continue;
      const choice written = chosen;
      cursor signature = form + form[3] + 1;
      for (int left = signature[-1]; left != 0 && best_penalty != 0; --left, signature += signature[0]) {
        if (signature[3] != argument_count) continue;
        // The exact kind of type first, else .b of that size.
        chosen = written;
        if (try_signature(signature, false)) continue;
        chosen = written;
        try_signature(signature, true);
      }
      fail(counting, no_such_signature);
    }
  }

  PTXSMITH_CONSTEXPR cursor operand_at(int i) const { return table + operands[i]; }

  PTXSMITH_CONSTEXPR bool fail(int reached, int error) {
    if (best.error != no_error && reached > furthest) {
      furthest = reached;
      best.error = error;
    }
    return false;
  }

  static PTXSMITH_CONSTEXPR int value_of(cursor slot, int word) {
    for (int value = slot[3]; value != 0; --value) {
      if (slot[3 + value] == word) return value;
    }
    return 0;
  }

  /// Each word takes the first free slot that has it. The n-th type takes the n-th type slot, and words of one order
  /// class keep their order.
  PTXSMITH_CONSTEXPR bool place_words() {
    slot_count = form[5];
    cursor slot = form + 6;
    for (int i = 0; i < slot_count; ++i, slot += 4 + slot[3]) slots[i] = slot;
    chosen = {};
    int next[${orderClasses}] = {};
    for (const int* word = words; *word; ++word) {
      const bool is_type = *word <= last_type;
      int error = is_type ? no_such_type : no_such_form;
      int i = is_type ? next[type_order] : 0;
      for (; i < slot_count; ++i) {
        const int order = slots[i][1];
        if (is_type != (order == type_order)) continue;
        const int value = value_of(slots[i], *word);
        if (value != 0 && chosen.value[i] == 0 && i >= next[order]) {
          chosen.value[i] = char(value);
          if (order != 0) next[order] = i + 1;
          break;
        }
        if (value != 0 && chosen.value[i] != 0) error = slots[i][2];
        if (is_type) i = slot_count - 1;
      }
      if (i == slot_count) return fail(placing + int(word - words), error);
    }
    return true;
  }

  PTXSMITH_CONSTEXPR bool try_signature(cursor signature, bool as_bits) {
    penalty = 0;
    operands = signature + 6 + 2 * signature[5];
    for (cursor fixed = signature + 6; fixed != operands; fixed += 2) {
      if (slots[fixed[0]][0] == suffix_slot && chosen.value[fixed[0]] != fixed[1]) return false;
      chosen.value[fixed[0]] = char(fixed[1]);
    }
    for (int i = 0; i < argument_count; ++i) {
      const int wanted = operand_at(i)[0] & role_bits;
      const role is = arguments[i].is;
      const int given = is == role::guard ? guard_operand : is == role::with_pred ? pred_wanted
                      : is == role::with_value ? value_wanted : is == role::selector ? result_selector : input;
      if (given != (wanted < guard_operand ? input : wanted)) return false;
      if (is == role::address && wanted == address_operand) supply_space(table + operand_at(i)[2], arguments[i]);
    }
    if (!complete(as_bits)) return false;

    const int total = argument_count + signature[4];
    int misfit = -1;
    for (int i = 0; i < total && misfit < 0; ++i) {
      if (!has_shape(operand_at(i), i >= argument_count)) return false;
      const int fit = i < argument_count ? fit_argument(operand_at(i), arguments[i]) : close_fit;
      if (fit == no_fit) misfit = i;
      penalty += fit;
    }
    bool available = true;
    cursor rule = form + form[4] + 1;
    for (int count = rule[-1]; count != 0; --count, rule += rule[0]) {
      if (const cursor runs = holds(rule, chosen)) {
        if (rule[1] != no_error) return fail(misfit < 0 ? breaking_rule : breaking_two, rule[1]);
        available = available && is_met(runs);
      }
    }
    if (misfit >= 0) return fail(fitting + misfit, operand_at(misfit)[1]);
    if (penalty < best_penalty) accept(signature, available);
    return true;
  }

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
    for (int i = 0; i < slot_count; ++i) {
      if (chosen.value[i] != 0 || slots[i][1] == type_order) continue;
      if (slots[i][0] == implied_slot) chosen.value[i] = 1;
      if (slots[i][0] == required_slot) return fail(completing, slots[i][2]);
    }
    for (int i = 0; i < slot_count; ++i) {
      if (chosen.value[i] == 0 && slots[i][0] == required_slot && !deduce(i, as_bits)) {
        return fail(completing + 1 + i, slots[i][2]);
      }
    }
    return true;
  }

  /// The lookup that gives the type of operand i, or of what it points to, if it depends on this slot alone.
  PTXSMITH_CONSTEXPR cursor typed_by(int i, int slot) const {
    const int is = operand_at(i)[0] & role_bits;
    const int offset = is <= output ? operand_at(i)[2] : is == address_operand ? operand_at(i)[3] : 0;
    return offset != 0 && table[offset] == 1 && table[offset + 1] == slot ? table + offset : nullptr;
  }

  PTXSMITH_CONSTEXPR bool is_address(int i) const { return (operand_at(i)[0] & role_bits) == address_operand; }

  /// What argument i says of its operand's type.
  PTXSMITH_CONSTEXPR datum datum_at(int i) const {
    const argument& given = arguments[i];
    if (is_address(i)) return given.pointee;
    if ((operand_at(i)[0] & vector_flag) == 0) return given.whole;
    const int count = look_up(table + operand_at(i)[3], chosen);
    return given.element.type != 0 || count == 0 ? given.element : datum{0, given.whole.size / count};
  }

  /// The argument that decides a type slot, or -1: a vector, else a pointer, else the one that C++ would convert the
  /// others to.
  PTXSMITH_CONSTEXPR int lead_of(int slot) const {
    int lead = -1;
    for (int i = 0, highest = 0; i < argument_count; ++i) {
      if (!typed_by(i, slot)) continue;
      const datum given = datum_at(i);
      const int rank = given.size == 0 ? 0
                     : (operand_at(i)[0] & vector_flag) != 0 ? 2000
                     : is_address(i) ? 1000
                     : !is_integer_type(given.type) ? 500
                     : 2 * given.size + (types[given.type].meaning == kind::unsigned_);
      if (rank > highest) {
        highest = rank;
        lead = i;
      }
    }
    return lead;
  }

  PTXSMITH_CONSTEXPR bool deduce(int slot, bool as_bits) {
    const int lead = lead_of(slot);
    const int values = slots[slot][3];
    if (lead < 0) {
      chosen.value[slot] = 1;
      return values == 1 && !is_raw_type(slots[slot][4]);
    }
    const datum given = datum_at(lead);
    const cursor type_by_value = typed_by(lead, slot) + 3;
    int exact = 0, raw = 0;
    for (int value = values; value != 0; --value) {
      const int type = type_by_value[value];
      if (type == given.type && type != 0) exact = value;
      if (types[type].meaning == kind::bits && types[type].size == given.size && types[slots[slot][3 + value]].size != 0) {
        raw = value;
      }
    }
    const int value = exact != 0 && !(as_bits && raw != 0) ? exact : raw;
    chosen.value[slot] = char(value);
    if (value == 0) return false;
    if (value != exact) ++penalty;
    if (is_address(lead) && !arguments[lead].aligned) return fail(fitting, misaligned);
    // A deduced .b type must not hide a mix of kinds, as in a store of 1 through a float*.
    for (int i = 0; i < argument_count; ++i) {
      if (!typed_by(i, slot) || is_address(i)) continue;
      const int type = datum_at(i).type;
      const bool agrees = type == given.type || (is_integer_type(type) && is_integer_type(given.type))
                       || (value == exact && types[type].meaning == kind::unsigned_);
      if (!agrees) return fail(fitting + i, operand_at(i)[1]);
    }
    return true;
  }

  /// Whether the operand is a vector just where the signature has one.
  PTXSMITH_CONSTEXPR bool has_shape(cursor operand, bool returned) const {
    if (!returned && (operand[0] & role_bits) > output) return true;
    return (look_up(table + operand[3], chosen) != 0) == ((operand[0] & vector_flag) != 0);
  }

  PTXSMITH_CONSTEXPR int fit_argument(cursor operand, const argument& given) const {
    const int is = operand[0] & role_bits;
    if (given.minus && (operand[0] & minus_flag) == 0) return no_fit;
    if (given.selector != 0 && (operand[4] == 0 || !in_selectors(table + operand[4], given.selector))) return no_fit;
    if (is >= guard_operand) return close_fit;
    const int first = look_up(table + operand[2], chosen);
    if (is == address_operand) return fit_address(first, given, (operand[0] & written_flag) != 0);
    if (is == immediate_operand) {
      return given.is == role::immediate && first != 0 && in_ranges(table + first, given.number) ? close_fit : no_fit;
    }
    return fit_registers(first, look_up(table + operand[3], chosen), given, is == output);
  }

  PTXSMITH_CONSTEXPR void accept(cursor signature, bool available) {
    best_penalty = penalty;
    best = {no_error, int(form - table), chosen, available, signature[1], signature[2], signature[4], 0, {}};
    for (int i = 0; i < argument_count + signature[4]; ++i) {
      const cursor operand = operand_at(i);
      if ((operand[0] & role_bits) > address_operand) continue;
      operand_use& use = best.operands[i];
      use.is_address = is_address(i);
      use.type = look_up(table + operand[2], chosen);
      use.count = is_address(i) ? 0 : look_up(table + operand[3], chosen);
      use.carrier = is_address(i) ? spaces[use.type].carrier : carrier_of(use.type, operand[0]);
      use.like = i < argument_count ? -1 : like(table + operand[2], use.type);

      const char carrier[] = {' ', use.carrier, 0};
      best.registers = key(carrier + (best.registers == 0), best.registers);
      for (int unit = 100; unit != 0; unit /= 10) {
        if (use.count >= unit) best.registers = best.registers * 131 + '0' + use.count / unit % 10;
      }
    }
  }

  static PTXSMITH_CONSTEXPR char carrier_of(int type, int flags) {
    const type_info& carried = types[(flags & untyped_flag) != 0 ? types[type].untyped : type];
    return (flags & wider_flag) != 0 ? carried.wider : carried.carrier;
  }

  /// A result has the C++ type of the argument that decides its PTX type, if that holds it exactly.
  PTXSMITH_CONSTEXPR int like(cursor lookup, int type) const {
    const int lead = lookup[0] == 1 ? lead_of(lookup[1]) : -1;
    if (lead < 0 || typed_by(lead, lookup[1]) != lookup || arguments[lead].is == role::immediate) return -1;
    const datum given = datum_at(lead);
    // An integer that is computed from a pointer need not point to the same type, or to anything.
    const bool is_pointer = !is_address(lead) && arguments[lead].pointer;
    const bool holds_it = (given.type == type && !is_pointer) || (types[type].meaning == kind::bits && given.size == types[type].size);
    return holds_it && (operand_at(lead)[0] & vector_flag) == 0 ? lead : -1;
  }
};

} // namespace ${namespace}::detail
