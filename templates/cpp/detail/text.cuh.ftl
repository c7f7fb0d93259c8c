// ${banner}
//
// Puts the text of an instruction together at compile time, and splices it into an asm statement.
#pragma once

#include "resolve.cuh"

namespace ${namespace}::detail {

/// Eight characters share a number, since the cost of reading a constant grows with the number of its members.
template <int Capacity> struct text {
  unsigned long long eights[Capacity / 8 + 1] = {};
  int length = 0;

  PTXSMITH_CONSTEXPR void add(char c) {
    eights[length / 8] |= static_cast<unsigned long long>(c) << length % 8 * 8;
    ++length;
  }

  PTXSMITH_CONSTEXPR void add(const char* more) {
    while (*more) add(*more++);
  }

  PTXSMITH_CONSTEXPR void add_number(long long number) {
    if (number < 0) add('-');
    if (number / 10 != 0) add_number(number < 0 ? -(number / 10) : number / 10);
    add(char('0' + (number < 0 ? -(number % 10) : number % 10)));
  }
};

template <class Text = text<${maxMnemonic}>>
PTXSMITH_CONSTEXPR Text spell(cursor table, cursor form, const choice& chosen) {
  Text name;
  for (cursor c = table + 1; *c; ++c) name.add(char(*c));
  cursor slot = form + 6;
  for (int i = 0; i < form[5]; ++i, slot += 4 + slot[3]) {
    if (chosen.value[i] == 0 || slot[0] >= suffix_slot) continue;
    const int word = slot[3 + chosen.value[i]];
    for (int at = dot_start[word]; at != dot_start[word + 1]; ++at) name.add(dot_text[at]);
  }
  return name;
}

/// Up to seven characters that are the bytes of a number.
template <unsigned long long Chars> struct short_text {
  static constexpr text<0> value = {{Chars}, (Chars > 0) + (Chars >> 8 > 0) + (Chars >> 16 > 0) + (Chars >> 24 > 0)
                                             + (Chars >> 32 > 0) + (Chars >> 40 > 0) + (Chars >> 48 > 0)};
};

/// The immediates that end the arguments, each after a comma.
PTXSMITH_LAZY auto spell_immediates(const argument* arguments, int count, const resolution& call) {
  int first = count;
  while (first > 0 && arguments[first - 1].is == role::immediate && call.operands[first - 1].carrier == 0) --first;
  text<16 * max_operands> list;
  for (int i = first; i < count; ++i) {
    list.add(", ");
    list.add_number(arguments[i].number);
  }
  return list;
}

/// The name of the undefined function that stands for a missing instruction: ptxsmith_ld_cluster_needs_sm_90.
PTXSMITH_LAZY auto spell_needs(const char* name, cursor form, const choice& chosen) {
  text<1024> symbol;
  symbol.add("ptxsmith_");
  for (; *name; ++name) {
    if (name[0] != ':' || name[1] != ':') symbol.add(*name == '.' || *name == ':' ? '_' : *name);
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
    symbol.add_number(first / 10);
    symbol.add(first % 10 == 0 ? "" : first % 10 == 1 ? "f" : "a");
  }
  if (const int isa = from != 0 ? from : until) {
    symbol.add(targets ? "_and_ptx_isa_" : "_ptx_isa_");
    symbol.add(from != 0 ? "" : "before_");
    symbol.add_number(isa / 100);
    symbol.add("_");
    symbol.add_number(isa % 100);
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

/// The text `Source::value` as an array. The "C" constraint takes only a whole one, with no room to spare.
template <class Source, class = decltype(count_to<Source::value.length>())> struct exactly;
template <class Source, int... I> struct exactly<Source, indices<I...>> {
  static constexpr char value[] = {char(Source::value.eights[I / 8] >> I % 8 * 8)..., 0};
};

#ifndef __CUDACC_VER_MAJOR__
/// Clang has no "C" constraint, but takes a constant like this one as the text of a statement: the pattern, with the
/// operands from `first` on written out.
template <class... Pieces> struct spliced {
  char chars[8192] = {};
  int length = 0;

  constexpr spliced(int first, const char* pattern) {
    const char* pieces[] = {Pieces::value...};
    for (const char* at = pattern; *at;) {
      int operand = 0, count = 1;
      for (; *at == '%' && '0' <= at[count] && at[count] <= '9'; ++count) operand = 10 * operand + at[count] - '0';
      if (count > 1 && operand >= first) {
        for (const char* c = pieces[operand - first]; *c; ++c) chars[length++] = *c;
      } else {
        for (int i = 0; i < count; ++i) chars[length++] = at[i];
      }
      at += count;
    }
  }

  constexpr const char* data() const { return chars; }
  constexpr int size() const { return length; }
};
#endif

} // namespace ${namespace}::detail

// In a statement for the call C, the operand `first` is the mnemonic. With PTXSMITH_TEXTS, more pieces of text follow.
#ifndef PTXSMITH_TEXT
#if defined(__CUDACC_VER_MAJOR__) && PTXSMITH_CUDA < 1205
#error "these headers need CUDA 12.5 or later; for an older compiler, generate the wrappers with --style flat"
#elif defined(__CUDACC_VER_MAJOR__)
#define PTXSMITH_TEXT(first, pattern) pattern
#define PTXSMITH_TEXTS(first, pattern, ...) pattern
#define PTXSMITH_PIECE(...) "C"(__VA_ARGS__::value)
#define PTXSMITH_NAME "C"(name<C>::value)
#elif __clang_major__ < 21
#error "these headers need clang 21 or later; for an older compiler, generate the wrappers with --style flat"
#else
#define PTXSMITH_TEXT(first, pattern) (spliced<name<C>>(first, pattern))
#define PTXSMITH_TEXTS(first, pattern, ...) (spliced<name<C>, __VA_ARGS__>(first, pattern))
#define PTXSMITH_PIECE(...) "n"(0)
#define PTXSMITH_NAME "n"(0)
#endif
#endif
