// ${banner}
//
// Puts the text of an instruction together at compile time, and splices it into an asm statement.
#pragma once

#include "resolve.cuh"

namespace ${namespace}::detail {

template <int... I> struct indices {};

/// Twice as many, and one more if Odd.
template <class Half, int Odd> struct doubled;
template <int... I> struct doubled<indices<I...>, 0> { using type = indices<I..., int(sizeof...(I)) + I...>; };
template <int... I> struct doubled<indices<I...>, 1> { using type = indices<0, 1 + I..., 1 + int(sizeof...(I)) + I...>; };

template <int N> struct counter : doubled<typename counter<N / 2>::type, N % 2> {};
template <> struct counter<0> { using type = indices<>; };
template <int N> using count_to = typename counter<N>::type;

/// The "C" constraint takes only a whole array, with no room to spare. A long pack is four times slower to expand than
/// eight short ones, so a mnemonic has blanks before it, up to a multiple of eight.
template <unsigned long long... N>
constexpr char padded[] = {char(N >> 56)..., char(N >> 48)..., char(N >> 40)..., char(N >> 32)...,
                           char(N >> 24)..., char(N >> 16)..., char(N >> 8)..., char(N)..., 0};

template <class Call, class = count_to<found<Call>.name.count>> constexpr const char* name = nullptr;
template <class Call, int... K> constexpr const char* name<Call, indices<K...>> = padded<found<Call>.name.eights[K]...>;

/// Eight characters share a number, the first one lowest.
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

/// Any other text as an array. NVRTC would put the static members of a class into the PTX, so all of these are variables.
template <const auto& Text, class = count_to<Text.length>> constexpr char exactly[] = "";
template <const auto& Text, int... I>
constexpr char exactly<Text, indices<I...>>[] = {char(Text.eights[I / 8] >> I % 8 * 8)..., 0};

/// Whether the padded name is this mnemonic.
template <int = 0> __host__ __device__ constexpr bool spells(const char* name, const char* mnemonic) {
  while (*name <= ' ') ++name;
  while (*name && *name == *mnemonic) ++name, ++mnemonic;
  return *name == *mnemonic;
}

/// The name of the undefined function that stands for a missing instruction: ptxsmith_ld_cluster_needs_sm_90.
PTXSMITH_LAZY text<64> spell_needs(cursor table, const resolution& call) {
  text<64> symbol;
  symbol.add_all("ptxsmith_");
  for (int i = 0, last = 0; i < 8 * call.name.count; ++i) {
    const int c = call.name.eights[i % call.name.count] >> (56 - i / call.name.count * 8) & 255;
    if (c > ' ' && (c != ':' || last != ':')) symbol.add(c == '.' || c == ':' ? '_' : c);
    last = c;
  }
  // Of the unmet rules, the one whose targets start highest speaks for the target.
  cursor targets = nullptr;
  int from = 0, until = 0;
  const cursor rules = table + table[call.form + 4];
  for (int i = 1; i <= rules[0]; ++i) {
    const cursor rule = table + rules[2 * i], runs = table + rule[1];
    if (!holds(rule, call.chosen) || is_met(runs)) continue;
    const cursor here = run_here(runs);
    if (!here && (!targets || runs[1] > targets[1])) targets = runs;
    const cursor run = here ? here : runs + 1;
    if (run[2] > PTXSMITH_ISA && run[2] > from) from = run[2];
    if (here && run[3] <= PTXSMITH_ISA) until = run[3];
  }
  symbol.add_all("_needs");
  for (int i = 0; targets && i < targets[0]; ++i) {
    const int first = targets[1 + 4 * i];
    symbol.add_all(i == 0 ? "_sm_" : "_or_sm_");
    symbol.add_number(first / 10);
    symbol.add_all(first % 10 == 0 ? "" : first % 10 == 1 ? "f" : "a");
  }
  if (const int isa = from != 0 ? from : until) {
    symbol.add_all(targets ? "_and_ptx_isa_" : "_ptx_isa_");
    symbol.add_all(from != 0 ? "" : "before_");
    symbol.add_number(isa / 100);
    symbol.add('_');
    symbol.add_number(isa % 100);
  }
  return symbol;
}

#ifndef __CUDACC_VER_MAJOR__
/// Clang has no "C" constraint, but takes a constant like this one as the text of a statement: the pattern, with the
/// pieces in the place of its last operands.
template <const char*... Piece> struct spliced {
  char chars[4096] = {};
  int length = 0;

  constexpr spliced(const char* pattern) {
    const char* pieces[] = {Piece...};
    int last = 0;
    for (const char* at = pattern; *at; ++at) last = operand(at) > last ? operand(at) : last;
    const int first = last + 1 - int(sizeof...(Piece));
    for (const char* at = pattern; *at;) {
      if (operand(at) < first) {
        chars[length++] = *at++;
        continue;
      }
      for (const char* c = pieces[operand(at) - first]; *c; ++c) chars[length++] = *c;
      do ++at; while (is_digit(*at));
    }
  }

  static constexpr bool is_digit(char c) { return '0' <= c && c <= '9'; }

  /// The number of the operand that starts here, or -1.
  static constexpr int operand(const char* at) {
    if (*at != '%' || !is_digit(at[1])) return -1;
    int number = 0;
    while (is_digit(*++at)) number = 10 * number + *at - '0';
    return number;
  }

  constexpr const char* data() const { return chars; }
  constexpr int size() const { return length; }
};
#endif

} // namespace ${namespace}::detail

// In a statement, the mnemonic of `Call` is the last operand. With PTXSMITH_TEXTS, more pieces of text follow it.
#ifndef PTXSMITH_TEXT
#if defined(__CUDACC_VER_MAJOR__)
#define PTXSMITH_TEXT(pattern) pattern
#define PTXSMITH_TEXTS(pattern, ...) pattern
#define PTXSMITH_PIECE(...) "C"(__VA_ARGS__)
#define PTXSMITH_NAME "C"(name<Call>)
#else
#define PTXSMITH_TEXT(pattern) (spliced<name<Call>>(pattern))
#define PTXSMITH_TEXTS(pattern, ...) (spliced<name<Call>, __VA_ARGS__>(pattern))
#define PTXSMITH_PIECE(...) "n"(0)
#define PTXSMITH_NAME "n"(0)
#endif
#endif
