// ${banner}
//
// Binds a call whose variant is known to its asm statement: the mnemonic, and how each argument gets to a register.
#pragma once

#include "arguments.cuh"
#include "resolution.cuh"

namespace ${namespace}::detail {

/// The guard is part of the text, so that no blanks come between it and the mnemonic.
template <class Resolver> PTXSMITH_CONSTEXPR void spell(const Resolver& it, mnemonic& name, bool guarded) {
  // The first two are the blanks and the guard.
  span pieces[max_slots + 3] = {{}, {u"@${guard} ", guarded ? ${guard?length + 2} : 0}, {it.table + 2, it.table[1]}};
  span* end = pieces + 3;
  int length = pieces[1].length + pieces[2].length;
  for (int i = 0; i < it.slot_count; ++i) {
    const int value = it.chosen.value[i];
    if (value != 0 && it.slots[i][0] < suffix_slot) length += (*end++ = dot_text(it.slots[i][4 + value])).length;
  }
  pieces[0] = {u"       ", -length & 7};

  const int count = name.count = (length + 7) / 8;
  unsigned long long* const eights = name.eights;
  int at = 0;
  for (const span* piece = pieces; piece != end; ++piece) {
    for (cursor c = piece->start, stop = c + piece->length; c != stop; ++c) (eights[at++ % count] <<= 8) |= *c;
  }
}

PTXSMITH_LAZY bool is_carried(int carrier, datum value) {
  const int carried = carried_type(carrier);
  return (carried != 0 && value.type == carried)
      || (is_integer_type(value.type) && is_integer_type(carried) && value.size == about(carried, its_size));
}

/// Whether a statement can name the argument itself, which spares the compiler a conversion for each call.
PTXSMITH_LAZY bool is_direct(int carrier, int count, const argument& given) {
  if (given.is != role::value || given.flags & (is_decorated | is_wrapped)) return false;
  if (given.flags & is_array ? count == 0 || given.number != count : count != 0) return false;
  return is_carried(carrier, count == 0 ? given.whole : given.element);
}

PTXSMITH_LAZY int carrier_of(int type, int flags) {
  const type_column column = !(flags & wider_flag) ? its_carrier : (flags & role_bits) == output ? its_wider_result : its_wider;
  return about(flags & untyped_flag ? about(type, its_untyped) : type, column);
}

/// For operand i, a register or an address.
template <class Resolver> PTXSMITH_CONSTEXPR void bind_registers(const Resolver& it, int i, resolution& call) {
  const cursor operand = it.operands[i];
  const int is = it.roles[i], count = it.counts[i];
  const int carrier = is == address_operand ? about_space(it.types[i], space_carrier) : carrier_of(it.types[i], operand[0]);
  const int room = operand[0] & padded_flag ? look_up(it.table + operand[5], it.chosen) : count;
  if (i >= it.argument_count) {
    const int origin = call.origins[i - it.argument_count];
    const bool direct = is_carried(carrier, it.plain_result(origin));
    if (!direct) call.uses[i] = use(copied_out, carrier, 0);
    call.raw_origin = direct ? origin : detail::origin(like_carrier, no_argument, carrier);
  } else if (is == address_operand) {
    call.uses[i] = use(it.arguments[i].is == role::address ? disguised_address : as_it_is, carrier, it.types[i]);
  } else if (it.arguments[i].is == role::address) {
    call.uses[i] = use(typed_address, carrier, 0);
  } else if (it.is_address(i)) {
    call.uses[i] = use(converted_pointer, carrier, look_up(it.spaces_of(i), it.chosen));
  } else if (room != count || !is_direct(carrier, count, it.arguments[i])) {
    const passing in = count == 0 && carried_type(carrier) != 0 ? converted_value : copied_in;
    call.uses[i] = use(is == input ? in : operand[0] & kept_flag ? copied_both_ways : copied_out, carrier, count, room - count);
  }
  call.key = call.key * ${keyFactor}u + ${keyCarriers} * room + carrier % ${keyCarriers};

  // The statements for long vectors are spread over several functions, since a call costs as much as its function.
  call.statement |= room / ${longVector};
}

template <class Resolver> PTXSMITH_CONSTEXPR void bind(Resolver& it, cursor signature, bool available) {
  resolution& call = it.best;
  call.available = available;
  bool direct = call.outcome == 0 || call.outcome == 1;
  for (int i = 0; i < it.operand_count; ++i) {
    const int is = it.roles[i];
    if (i < it.argument_count && (it.arguments[i].flags & is_decorated || is == immediate_operand)) {
      const argument& given = it.arguments[i];
      call.arity = it.argument_count;
      call.minus |= (given.flags & has_minus ? 1 : 0) << i;
      call.numbers[i] = given.flags & has_sinks ? given.flags >> sinks_shift : given.number;
    }
    if (it.operands[i][0] & sinks_flag) call.available = available && is_met(it.table + it.sink_runs(i));
    if (is <= address_operand) bind_registers(it, i, call);
    if (call.uses[i] % 16 != as_it_is) direct = false;
  }
  call.statement += ${shapeStep} * signature[2];
  if (!call.available) {
    call.form = int(it.form - it.table);
    call.chosen = it.chosen;
  } else if (direct) {
    call.code = call.statement;
  }
  if (call.outcome != is_branch) spell(it, call.name, call.available && it.arguments[0].is == role::guard);
}

} // namespace ${namespace}::detail
