// ${banner}
//
// What is worked out for a call at compile time. The host pass needs only the types of its results.
#pragma once

#include "table.cuh"

namespace ${namespace}::detail {

/// Where a returned result has its C++ type from. Its *origin* is this, an argument, and a PTX type, a state space or
/// a carrier.
enum typing { no_result, like_its_type, like_argument, like_pointee, like_address, like_carrier };
enum { no_argument = 255 };
PTXSMITH_LAZY int origin(typing how, int argument, int type_or_space) { return how | argument << 8 | type_or_space << 16; }

enum { is_illegal = -1, is_branch = -2 };

#if PTXSMITH_TARGET
/// Eight characters share a number, since a constant costs as much as it has members. The text runs through the highest
/// bytes of all numbers, then through the next ones, and so on.
struct mnemonic {
  int count;
  unsigned long long eights[${maxNameLength}];
};

/// How an argument reaches its statement. A *use* is this, the carrier, the count or the state space, and how many spare
/// registers come first, in one number.
enum passing {
  as_it_is, copied_in, copied_out, copied_both_ways, converted_value, converted_pointer, typed_address, disguised_address,
  after_spare
};
enum { carrier_shift = 4, count_shift = 12, spare_shift = 22 };
PTXSMITH_LAZY int use(passing how, int carrier, int count_or_space, int spare = 0) {
  return how | carrier << carrier_shift | count_or_space << count_shift | spare << spare_shift;
}
#endif

struct resolution {
  int outcome; // how many results the call returns, or one of the above
  int code;    // the number of the `code` that the call starts with
  int error;
  int result_struct;
  int origins[max_returned];

#if PTXSMITH_TARGET
  bool available;
  int statement;          // the number of the `code` that has its statement
  int raw_origin;         // the origin of what that returns
  unsigned key;           // a hash of the carriers and lengths of its registers, which picks the statement
  int uses[max_operands]; // the arguments, then the returned results
  mnemonic name;

  // What few calls need comes last, where zeros cost nothing.
  int arity;
  int minus;                       // a bit for each argument
  long long numbers[max_operands]; // an immediate, a selector, or a bit for each sink
  int form;                        // its offset in the table
  choice chosen;
#endif
};

template <dot... M> struct dots;

/// All that is known of a `call`.
template <class Call> inline constexpr resolution found = {};

} // namespace ${namespace}::detail
