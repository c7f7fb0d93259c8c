// ${banner}
//
// What is worked out for a call at compile time. The host pass needs only the types of its results.
#pragma once

#include "table.cuh"

namespace ${namespace}::detail {

/// Where a returned result has its C++ type from. Its *origin* is this, an argument, and a PTX type or a state space.
enum typing { like_its_type, like_argument, like_pointee, like_address };
enum { no_argument = 255 };
PTXSMITH_LAZY int origin(typing how, int argument, int type_or_space) { return how | argument << 8 | type_or_space << 16; }

enum { is_illegal = -1, is_branch = -2, rare_path = 2 };

#if PTXSMITH_TARGET
/// Eight characters share a number, since a constant costs as much as it has members. It grows at the front, and its
/// last character is the lowest of its first number.
struct mnemonic {
  int length;
  unsigned long long eights[${maxNameLength}];
};

/// How an argument reaches its statement. A *use* is this, the carrier, the count or the state space, and how many spare
/// registers come first, in one number.
enum passing { as_it_is, copied_in, copied_out, copied_both_ways, converted_value, converted_pointer, typed_address, after_spare };
enum { carrier_shift = 4, count_shift = 12, spare_shift = 22 };
PTXSMITH_LAZY int use(passing how, int carrier, int count_or_space, int spare = 0) {
  return how | carrier << carrier_shift | count_or_space << count_shift | spare << spare_shift;
}
#endif

struct resolution {
  int outcome; // how many results the call returns, or one of the above
  int path;    // the same for no result or one, else rare_path
  int error;
  int instruction; // its number, for the error
  int result_struct;
  int origins[max_returned];

#if PTXSMITH_TARGET
  bool available;
  int header, shape, part; // the function that has its statement
  unsigned key;            // a hash of the carriers and lengths of its registers, which picks the statement
  int uses[max_operands];  // the arguments, then the returned results
  mnemonic name;

  // What few calls need comes last, where zeros cost nothing.
  int arity;
  int minus;                       // a bit for each argument
  long long numbers[max_operands]; // an immediate, a selector, or a bit for each sink
  int form;                        // its offset in the table
  choice chosen;

  /// The mnemonic as `padded` takes it: in eights, or a very long one in characters from the front.
  PTXSMITH_CONSTEXPR int units() const { return name.length > ${8 * nameLengths?last} ? name.length : name.length / 8; }
  __host__ __device__ constexpr unsigned long long unit(int i) const { return name.length > ${8 * nameLengths?last} ? letter(i) : name.eights[i]; }
  __host__ __device__ constexpr int letter(int i) const {
    return name.eights[(name.length - 1 - i) / 8] >> (name.length - 1 - i) % 8 * 8 & 255;
  }
#endif
};

} // namespace ${namespace}::detail
