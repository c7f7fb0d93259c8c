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

#if PTXSMITH_TARGET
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

// The "C" constraint takes only a whole array, with no room to spare. One whose elements are written out compiles four
// times faster than one from a pack, so a mnemonic has one of a few lengths, and blanks before it.
#define PTXSMITH_EIGHT(n) \
  char(n), char(n >> 8), char(n >> 16), char(n >> 24), char(n >> 32), char(n >> 40), char(n >> 48), char(n >> 56)
template <unsigned long long... Eight> struct padded;
<#list nameLengths as length>
template <<#list 0..<length as i>unsigned long long N${i}<#sep>,<#if i % 4 == 3>
          <#else> </#if></#list>>
struct padded<<#list 0..<length as i>N${i}<#sep>, </#list>> {
  static constexpr char value[] = {
      <#list 0..<length as i>PTXSMITH_EIGHT(N${i}),<#if i % 5 == 4>
      <#else> </#if></#list>0};
};
</#list>
#undef PTXSMITH_EIGHT

template <class Text = text<${nameLengths?last}>> PTXSMITH_CONSTEXPR Text spell(cursor table, const resolution& call) {
  int words[max_slots] = {}, count = 0, length = 0;
  while (table[1 + length]) ++length;
  const cursor slots = table + (call.error == no_error ? table[call.form + 2] : 0);
  for (int i = 0; call.error == no_error && i < slots[0]; ++i) {
    const cursor slot = table + slots[1 + i];
    if (call.chosen.value[i] == 0 || slot[0] >= suffix_slot) continue;
    const int word = words[count++] = slot[3 + call.chosen.value[i]];
    length += dot_start[word + 1] - dot_start[word];
  }
  Text name;
  const int room = <#list nameLengths as length><#if length?has_next>length < ${8 * length} ? </#if>${8 * length}<#sep> : </#list>;
  while (name.length < room - length - 1) name.add(' ');
  name.add('\t');
  for (cursor c = table + 1; *c; ++c) name.add(*c);
  for (int i = 0; i < count; ++i) {
    for (int at = dot_start[words[i]], end = dot_start[words[i] + 1]; at != end; ++at) name.add(dot_text[at]);
  }
  return name;
}

template <const auto& Text, class = count_to<Text.length / 8>> struct in_eights;
template <const auto& Text, int... I> struct in_eights<Text, indices<I...>> : padded<Text.eights[I]...> {};

/// Any other text as an array.
template <class Source, class = count_to<Source::spelling.length>> struct exactly;
template <class Source, int... I> struct exactly<Source, indices<I...>> {
  static constexpr char value[] = {char(Source::spelling.eights[I / 8] >> I % 8 * 8)..., 0};
};

enum class piece {
  sign,      // the `-` before a video operand
  suffix,    // the selector after one
  elements,  // the scratch registers of a vector, with `_` for its sinks
  immediates // this and the following arguments, each after a comma
};

PTXSMITH_LAZY auto spell_piece(piece wanted, const argument* arguments, int i, const resolution& call) {
  text<32> it;
  const argument& given = arguments[i];
  if (wanted == piece::sign && given.flags & has_minus) it.add('-');
  if (wanted == piece::suffix && given.flags & has_selector) {
    it.add('.');
    for (long long rest = given.number; rest != 0; rest >>= 8) it.add(rest % 256);
  }
  for (int element = 0; wanted == piece::elements && element < call.uses[i] >> 16; ++element) {
    const bool is_sink = given.flags >> (sinks_shift + element) & 1;
    it.add_all(element == 0 ? "" : ", ");
    it.add_all(is_sink ? "_" : "ptx_element");
    if (!is_sink) it.add_number(element);
  }
  for (; wanted == piece::immediates && arguments[i].is == role::immediate; ++i) {
    it.add_all(", ");
    it.add_number(arguments[i].number);
  }
  return it;
}

/// The name of the undefined function that stands for a missing instruction: ptxsmith_ld_cluster_needs_sm_90.
PTXSMITH_LAZY auto spell_needs(const char* name, cursor table, const resolution& call) {
  text<64> symbol;
  symbol.add_all("ptxsmith_");
  for (; *name; ++name) {
    if (*name > ' ' && (name[0] != ':' || name[1] != ':')) symbol.add(*name == '.' || *name == ':' ? '_' : *name);
  }
  // Of the unmet rules, the one whose targets start highest speaks for the target.
  cursor targets = nullptr;
  int from = 0, until = 0;
  const cursor rules = table + table[call.form + 4];
  for (int i = 1; i <= rules[0]; ++i) {
    const cursor rule = table + rules[i], runs = table + rule[1];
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
template <class... Piece> struct spliced {
  char chars[4096] = {};
  int length = 0;

  constexpr spliced(const char* pattern) {
    const char* pieces[] = {Piece::value...};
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
#endif

} // namespace ${namespace}::detail

// In a statement for a Call, the mnemonic is the last operand. With PTXSMITH_TEXTS, more pieces of text follow it.
#ifndef PTXSMITH_TEXT
#if defined(__CUDACC_VER_MAJOR__) && PTXSMITH_CUDA < 1205
#error "these headers need CUDA 12.5 or later; for an older compiler, generate the wrappers with --style flat"
#elif defined(__CUDACC_VER_MAJOR__)
#define PTXSMITH_TEXT(pattern) pattern
#define PTXSMITH_TEXTS(pattern, ...) pattern
#define PTXSMITH_PIECE(...) "C"(__VA_ARGS__::value)
#define PTXSMITH_NAME "C"(Call::name::value)
#elif __clang_major__ < 21
#error "these headers need clang 21 or later; for an older compiler, generate the wrappers with --style flat"
#else
#define PTXSMITH_TEXT(pattern) (spliced<typename Call::name>(pattern))
#define PTXSMITH_TEXTS(pattern, ...) (spliced<typename Call::name, __VA_ARGS__>(pattern))
#define PTXSMITH_PIECE(...) "n"(0)
#define PTXSMITH_NAME "n"(0)
#endif
#endif
