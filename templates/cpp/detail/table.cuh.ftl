// ${banner}
//
// The layout of an instruction's table: a string of 16-bit numbers, which costs the compiler almost nothing until a
// call reads it. A slot's value is 0 when it is absent, and n for its n-th word. Each list starts with its length.
//
//   table      offset of the forms, the instruction's name as a list,
//              what the forms refer to by its offset..., list of forms
//   form       2 numbers of filter, and the offsets of its lists of slots, of signatures and of rules.
//              Before the offset of each rule stands a filter of the slots that it needs a word in
//   slot       slot_role, order class, message, filter, list of words
//   signature  parameters, returned results, shape, result struct, list of (slot, value), offsets of operands
//   operand    operand_role and flags, message, 2 offsets of lookups (type and count, space and pointee, or ranges),
//              and as a flag says the offset of its selectors, or of a lookup of the space of the address that it
//              holds, or of one of the runs in which it takes sinks; if padded, that of a lookup of its room
//   selectors  list of lists of (lowest, highest character)
//   lookup     list of (slot, radix), a value for each combination
//   ranges     list of (low, high), each 3 numbers, biased by 2^40
//   rule       message or 0, offset of its runs, list of (slot, list of mask pieces)
//   filter     a bit for each word or slot, by its number modulo the width
//   runs       list of (first target, last target, from ISA, until ISA)
#pragma once

#include "vocabulary.cuh"

namespace ${namespace}::detail {

enum slot_role { required_slot, optional_slot, implied_slot, suffix_slot, operand_slot };
enum operand_role {
  input, output, address_operand, immediate_operand, guard_operand, pred_wanted, value_wanted, result_selector,
  sink_wanted
};
enum operand_flag {
  role_bits = 15, wider_flag = 16, written_flag = 32, vector_flag = 64, minus_flag = 128, untyped_flag = 256,
  kept_flag = 512, selectors_flag = 1024, holds_flag = 2048, sinks_flag = 4096, padded_flag = 8192
};

/// The messages that every instruction has. Its own follow.
enum message { no_error, no_such_form, no_such_type, no_such_signature, misaligned };

/// The shape of a guarded call that is made as the unguarded one, under an `if`.
enum { branch_shape = 0xffff };

enum { form_size = 5, type_order = 1, max_slots = ${maxSlots}, max_operands = ${maxOperands}, max_returned = ${maxReturned} };

/// A value for each slot of a form.
struct choice { char value[max_slots]; };

PTXSMITH_LAZY int look_up(cursor lookup, const choice& chosen) {
  if (*lookup == 0) return lookup[1];
  int index = 0;
  for (int slots = *lookup++; slots != 0; --slots, lookup += 2) index = index * lookup[1] + chosen.value[lookup[0]];
  return lookup[index];
}

PTXSMITH_LAZY long long wide_number(cursor at) {
  return (static_cast<long long>(at[0]) << 32 | static_cast<long long>(at[1]) << 16 | at[2]) - (1LL << 40);
}

PTXSMITH_LAZY bool in_ranges(cursor ranges, long long number) {
  for (int count = *ranges++; count != 0; --count, ranges += 6) {
    if (wide_number(ranges) <= number && number <= wide_number(ranges + 3)) return true;
  }
  return false;
}

PTXSMITH_LAZY bool in_selectors(cursor selectors, long long selector) {
  for (int count = *selectors++; count != 0; --count) {
    long long rest = selector;
    bool matches = true;
    for (int length = *selectors++; length != 0; --length, selectors += 2, rest >>= 8) {
      matches = matches && selectors[0] <= rest % 256 && rest % 256 <= selectors[1];
    }
    if (matches && rest == 0) return true;
  }
  return false;
}

PTXSMITH_LAZY bool holds(cursor rule, const choice& chosen) {
  cursor clause = rule + 3;
  for (int count = rule[2]; count != 0; --count, clause += 2 + clause[1]) {
    const int value = chosen.value[clause[0]];
    if ((clause[2 + value / 16] >> value % 16 & 1) == 0) return false;
  }
  return true;
}

#if PTXSMITH_TARGET
/// The run of targets that has the compiler's, or null.
PTXSMITH_LAZY cursor run_here(cursor runs) {
  for (int count = *runs++, target = PTXSMITH_TARGET; count != 0; --count, runs += 4) {
    if (runs[0] <= target && target <= runs[1]) return runs;
  }
  return nullptr;
}

/// Whether the toolkit lacks it on every target.
PTXSMITH_LAZY bool is_too_new(cursor runs) {
  for (int count = *runs++; count != 0; --count, runs += 4) {
    if (runs[2] <= PTXSMITH_ISA) return false;
  }
  return true;
}

PTXSMITH_LAZY bool is_met(cursor runs) {
  const cursor run = run_here(runs);
  return run && run[2] <= PTXSMITH_ISA && PTXSMITH_ISA < run[3];
}
#endif

} // namespace ${namespace}::detail
