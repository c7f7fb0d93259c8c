// ${banner}
//
// Puts the text of an instruction together at compile time, and splices it into an asm statement.
#pragma once

#include "resolve.cuh"

namespace ${namespace}::detail {

template <int Capacity> struct text {
  char chars[Capacity] = {};
  int length = 0;

  PTXSMITH_CONSTEXPR void add(const char* more) {
    while (*more) chars[length++] = *more++;
  }

  PTXSMITH_CONSTEXPR void add(long long number) {
    if (number < 0) add("-");
    if (number / 10 != 0) add(number < 0 ? -(number / 10) : number / 10);
    chars[length++] = char('0' + (number < 0 ? -(number % 10) : number % 10));
  }

  // Clang takes any constant with these two as the text of an asm statement.
  PTXSMITH_CONSTEXPR const char* data() const { return chars; }
  PTXSMITH_CONSTEXPR int size() const { return length; }
};

using mnemonic = text<${maxMnemonic}>;

PTXSMITH_CONSTEXPR mnemonic spell(const char* opcode, cursor form, const choice& chosen) {
  mnemonic name;
  name.add(opcode);
  cursor slot = form + 6;
  for (int i = 0; i < form[5]; ++i, slot += 4 + slot[3]) {
    if (chosen.value[i] == 0 || slot[0] >= suffix_slot) continue;
    const int word = slot[3 + chosen.value[i]];
    for (int at = dot_start[word]; at != dot_start[word + 1]; ++at) name.chars[name.length++] = dot_text[at];
  }
  return name;
}

/// The immediates that end the arguments, each after a comma.
PTXSMITH_CONSTEXPR auto spell_immediates(const argument* arguments, int count, const resolution& call) {
  int first = count;
  while (first > 0 && arguments[first - 1].is == role::immediate && call.operands[first - 1].carrier == 0) --first;
  text<16 * max_operands> list;
  for (int i = first; i < count; ++i) {
    list.add(", ");
    list.add(arguments[i].number);
  }
  return list;
}

/// The name of the undefined function that stands for a missing instruction: ptxsmith_ld_cluster_needs_sm_90.
PTXSMITH_CONSTEXPR auto spell_needs(const mnemonic& name, cursor form, const choice& chosen) {
  text<1024> symbol;
  symbol.add("ptxsmith_");
  for (int i = 0; i < name.length; ++i) {
    const char c = name.chars[i];
    if (c != ':' || name.chars[i + 1] != ':') symbol.chars[symbol.length++] = c == '.' || c == ':' ? '_' : c;
  }
  // Of the unmet rules, the one whose targets start highest speaks for the target.
  cursor targets = nullptr;
  int from = 0, until = 0;
  cursor rule = form + form[4] + 1;
  for (int count = rule[-1]; count != 0; --count, rule += rule[0]) {
    const cursor runs = holds(rule, chosen);
    if (!runs || is_met(runs)) continue;
    const cursor here = run_here(runs);
    if (!here && (!targets || runs[1] > targets[1])) targets = runs;
    const cursor run = here ? here : runs + 1;
    if (run[2] > PTXSMITH_ISA && run[2] > from) from = run[2];
    if (here && run[3] <= PTXSMITH_ISA) until = run[3];
  }
  symbol.add("_needs");
  for (int i = 0; targets && i < targets[0]; ++i) {
    const int first = targets[1 + 4 * i];
    symbol.add(i == 0 ? "_sm_" : "_or_sm_");
    symbol.add(first / 10);
    symbol.add(first % 10 == 0 ? "" : first % 10 == 1 ? "f" : "a");
  }
  if (const int isa = from != 0 ? from : until) {
    symbol.add(targets ? "_and_ptx_isa_" : "_ptx_isa_");
    symbol.add(from != 0 ? "" : "before_");
    symbol.add(isa / 100);
    symbol.add("_");
    symbol.add(isa % 100);
  }
  return symbol;
}

template <int... I> struct indices {};

template <int... I> PTXSMITH_CONSTEXPR auto doubled(indices<I...>) { return indices<I..., int(sizeof...(I)) + I...>{}; }
template <int... I> PTXSMITH_CONSTEXPR auto one_more(indices<I...>) { return indices<I..., int(sizeof...(I))>{}; }

template <int N> PTXSMITH_CONSTEXPR auto count_to() {
  if constexpr (N == 0) return indices<>{};
  else if constexpr (N % 2 == 0) return doubled(count_to<N / 2>());
  else return one_more(count_to<N - 1>());
}

/// The "C" constraint takes only a whole array, with no room to spare.
template <class Source, class = decltype(count_to<Source::value.length>())> struct exactly;
template <class Source, int... I> struct exactly<Source, indices<I...>> {
  static constexpr char value[] = {Source::value.chars[I]..., 0};
};

/// For clang, which has no "C" constraint: the text with operand `first` and the next one written out.
template <int N> PTXSMITH_CONSTEXPR auto splice(const char (&pattern)[N], int first, const char* one, const char* next) {
  text<N + 2048> spliced;
  for (const char* at = pattern; *at;) {
    int operand = 0, length = 1;
    for (; *at == '%' && '0' <= at[length] && at[length] <= '9'; ++length) operand = 10 * operand + at[length] - '0';
    if (length > 1 && operand >= first) spliced.add(operand == first ? one : next);
    else for (int i = 0; i < length; ++i) spliced.chars[spliced.length++] = at[i];
    at += length;
  }
  return spliced;
}

} // namespace ${namespace}::detail

// In a statement for the call C, operand `first` is the mnemonic, and the next one the immediates that end the list.
#ifndef PTXSMITH_TEXT
#if defined(__CUDACC_VER_MAJOR__) && PTXSMITH_CUDA < 1205
#error "these headers need CUDA 12.5 or later; for an older compiler, generate the wrappers with --style flat"
#elif defined(__CUDACC_VER_MAJOR__)
#define PTXSMITH_TEXT(first, pattern) pattern
#define PTXSMITH_NAME "C"(exactly<typename C::name>::value)
#define PTXSMITH_IMMEDIATES "C"(exactly<typename C::immediates>::value)
#elif __clang_major__ < 21
#error "these headers need clang 21 or later; for an older compiler, generate the wrappers with --style flat"
#else
#define PTXSMITH_TEXT(first, pattern) (splice(pattern, first, C::name::value.chars, C::immediates::value.chars))
#define PTXSMITH_NAME "n"(0)
#define PTXSMITH_IMMEDIATES "n"(0)
#endif
#endif
