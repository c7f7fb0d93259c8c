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

enum { is_illegal = -1, is_branch = -2 };

#if PTXSMITH_TARGET
/// Names the registers of an asm statement, as in key("l f4"),.
__host__ __device__ constexpr unsigned long long key(const char* text) {
  unsigned long long hash = 0;
  while (*text) hash = hash * 131 + *text++;
  return hash;
}

/// Eight characters share a number, since the cost of reading a constant grows with the number of its members.
template <int Eights> struct text {
  unsigned long long eights[Eights] = {};
  int length = 0;

  PTXSMITH_CONSTEXPR void add(unsigned long long c) {
    eights[length / 8] |= c << length % 8 * 8;
    ++length;
  }

  PTXSMITH_CONSTEXPR void add_all(const char* more) {
    while (*more) add(*more++);
  }

  PTXSMITH_CONSTEXPR void add_number(long long number) {
    if (number < 0) add('-');
    if (number / 10 != 0) add_number(number < 0 ? -(number / 10) : number / 10);
    add('0' + (number < 0 ? -(number % 10) : number % 10));
  }
};

/// A mnemonic with blanks before it, as `padded` takes it: in eights of characters, or a very long one in characters.
struct mnemonic : text<${maxNameLength}> {
  PTXSMITH_CONSTEXPR int units() const { return length > ${8 * nameLengths?last} ? length : length / 8; }
  __host__ __device__ constexpr unsigned long long unit(int i) const { return length > ${8 * nameLengths?last} ? eights[i / 8] >> i % 8 * 8 & 255 : eights[i]; }
};

/// How an argument reaches its statement. A *use* is this, the carrier, and the count or the state space, in one number.
enum passing { as_it_is, copied_in, copied_out, copied_both_ways, converted_value, converted_address };
PTXSMITH_LAZY int use(passing how, int carrier, int count_or_space) { return how | carrier << 8 | count_or_space << 16; }
#endif

struct resolution {
  int outcome; // how many results the call returns, or one of the above
  int error;
  int instruction; // its number, for the error
  int result_struct;
  int origins[max_returned];

#if PTXSMITH_TARGET
  bool available;
  int form; // its offset in the table
  choice chosen;
  mnemonic name;
  int header, shape, part; // the function that has its statement
  unsigned long long registers;
  int uses[max_operands]; // the arguments, then the returned results
  int arity;
  int minus;                       // a bit for each argument
  long long numbers[max_operands]; // an immediate, a selector, or a bit for each sink

  __host__ __device__ constexpr bool has(const char* these) const { return registers == key(these); }
#endif
};

} // namespace ${namespace}::detail
