// ${banner}
//
// Carry chains over arrays of unsigned words, the lowest word first. The length is that of the array `d`; for pointers
// or the start of an array, write it: `add_chain<8>(d + 1, a, b)`. `d` may overlap the inputs in any way.
#pragma once

#include "detail/splicing.cuh"

namespace ${namespace} {
namespace chain_detail {

#if PTXSMITH_TARGET
/// The text of a chain: its instruction for the lowest word, without and with a flag that comes in; for the even and the
/// odd words above that; the operand between the two words, if any; and what saves the flag. NVRTC would put a variable
/// that is no template into the PTX.
enum part { first, resumed, even, odd, between, last, unused };
template <class Chain, part Part, int = 0> constexpr char text[] = "// unused";

<#list chains as chain>
struct ${chain.name} {
  enum : int { steps = ${chain.steps}, word_sizes = ${chain.wordSizes?join(" | ")} };
};
<#assign between = chain.multiplies?then('"ptx_factor, "', '""')>
<#list {"first": chain.first, "resumed": chain.resumed, "even": chain.even, "odd": chain.odd, "between": between, "last": chain.last} as part, text>
template <int N> constexpr char text<${chain.name}, ${part}, N>[] = ${text};
</#list>

</#list>
<#assign flag = block, a = block + 1, c = 2 * block + 1, factor = 3 * block + 1, text = 3 * block + 2>
// One statement serves every length up to ${block}, which keeps this header quick to include: each line starts with a piece
// of text, and beyond the length that piece makes it a comment. Results are written while inputs are still to be
// read, so they are bound with `&`.
#define PTXSMITH_CHAIN_TEXT(type) \
  "{\n\t.reg .b32 ptx_flag;\n\t.reg " type " ptx_factor;\n\t" \
  "mov.b32 ptx_flag, %${flag};\n\tmov" type " ptx_factor, %${factor};\n\t" \
<#list 0..<block as i>
  "%${text + i}" type " %${i}, %${a + i}, %${text + block}%${c + i};\n\t" \
</#list>
  "%${text + block + 1}\n\tmov.b32 %${flag}, ptx_flag;\n\t}"

#define PTXSMITH_CHAIN_PIECES(piece) \
  piece(text<Chain, Resumes ? resumed : first>), \
<#list (1..<block)?chunk(2) as row>
  <#list row as i>piece(text<Chain, ${i} < N ? ${(i % 2 == 0)?then("even", "odd")} : unused>), </#list>\
</#list>
  piece(text<Chain, between>), piece(text<Chain, last>)

#define PTXSMITH_CHAIN_WORDS(r, x) \
<#list (0..<block)?chunk(8) as row>
  <#list row as i>r(x[${i}])<#sep>, </#list><#sep>, \</#sep>
</#list>

#ifdef __CUDACC_VER_MAJOR__
#define PTXSMITH_CHAIN(type, out, in) \
  asm(PTXSMITH_CHAIN_TEXT(type) : PTXSMITH_CHAIN_WORDS(out, d), "+r"(flag) \
      : PTXSMITH_CHAIN_WORDS(in, a), PTXSMITH_CHAIN_WORDS(in, c), in(factor), PTXSMITH_CHAIN_PIECES("C"))
#else
/// Clang has no "C" constraint, but takes a constant like this one as the text of a statement.
template <class Chain, bool Resumes, int N> struct spliced {
  char chars[2048] = {};
  int length = 0;

  constexpr spliced(const char* at) {
    const char* pieces[] = {PTXSMITH_CHAIN_PIECES()};
    while (*at) {
      const int operand = *at == '%' && '0' <= at[2] && at[2] <= '9' ? 10 * (at[1] - '0') + at[2] - '0' : 0;
      if (operand < ${text}) {
        chars[length++] = *at++;
      } else {
        for (const char* c = pieces[operand - ${text}]; *c; ++c) chars[length++] = *c;
        at += 3;
      }
    }
  }

  constexpr const char* data() const { return chars; }
  constexpr int size() const { return length; }
};

#define PTXSMITH_CHAIN(type, out, in) \
  asm((spliced<Chain, Resumes, N>(PTXSMITH_CHAIN_TEXT(type))) : PTXSMITH_CHAIN_WORDS(out, d), "+r"(flag) \
      : PTXSMITH_CHAIN_WORDS(in, a), PTXSMITH_CHAIN_WORDS(in, c), in(factor))
#endif

template <int Size> struct word;
<#list words as word>

template <> struct word<${word.size}> {
  using type = ${word.cpp};

  template <class Chain, bool Resumes, int N>
  static PTXSMITH_FUNCTION void block(type* d, const type* a, type factor, const type* c, unsigned& flag) {
    PTXSMITH_CHAIN(".${word.name}", "=&${word.constraint}", "${word.constraint}");
  }
};
</#list>

#undef PTXSMITH_CHAIN
#undef PTXSMITH_CHAIN_TEXT
#undef PTXSMITH_CHAIN_PIECES
#undef PTXSMITH_CHAIN_WORDS

/// Between two statements the flag is a value, since the compiler may put a chain of its own there.
template <class Chain, bool Resumes, int N, class Word>
PTXSMITH_FUNCTION void blocks(Word* d, const Word* a, Word factor, const Word* c, unsigned& flag) {
  word<sizeof(Word)>::template block<Chain, Resumes, N>(d, a, factor, c, flag);
  if constexpr (N > ${block}) blocks<Chain, true, N - ${block}>(d + ${block}, a + ${block}, factor, c + ${block}, flag);
}

/// The length of an array, and 0 for anything else.
template <class T> inline constexpr int length = 0;
template <class T, decltype(sizeof 0) N> inline constexpr int length<T[N]> = N;

/// An array must be as long as is needed; it may be longer only where the call gives the length.
template <class T, int Needed, int Given>
inline constexpr bool fits = length<T> == 0 ? Given != 0 : length<T> == Needed || (Given != 0 && length<T> > Needed);

template <class T> __device__ T value_of(T);

template <class T, class = void> inline constexpr bool is_integer = false;
template <class T> inline constexpr bool is_integer<T, decltype(void(T() % 2))> = true;

template <class T, int Size, bool = is_integer<T>> inline constexpr bool is_word = false;
template <class T, int Size> inline constexpr bool is_word<T, Size, true> = sizeof(T) == Size && T(-1) > T(0);

template <class Chain, bool Resumes, int Given, class D, class A, class Factor, class C>
PTXSMITH_FUNCTION unsigned run(D& d, const A& a, Factor factor, const C& c, unsigned flag) {
  constexpr int n = Given != 0 ? Given : length<D>, size = sizeof d[0], n_of_a = (n + Chain::steps - 1) / Chain::steps;
  constexpr bool has_words = (size & Chain::word_sizes) != 0 && is_word<decltype(value_of(d[0])), size>
      && is_word<decltype(value_of(a[0])), size> && is_word<decltype(value_of(c[0])), size>;
  constexpr bool has_factor = is_integer<Factor> && sizeof factor <= size;
  static_assert(has_words, "the words of a chain must be unsigned integers of one size: ${sizes} bytes");
  static_assert(!has_words || has_factor, "the factor of a chain must be an integer that is no wider than a word");
  static_assert(n > 0 && fits<D, n, Given> && fits<A, n_of_a, Given> && fits<C, n, Given>,
                "a chain takes arrays whose lengths agree, or its length as a template argument and no shorter array");
  if constexpr (has_words && has_factor && n > 0) {
    using Word = typename word<size>::type;
    constexpr int padded = (n + ${block - 1}) / ${block} * ${block};
    Word results[padded], firsts[padded], lasts[padded];
#pragma unroll
    for (int i = 0; i < padded; ++i) {
      const int at = i < n ? i : 0;  // Repeating a word fills the unused operands without another register.
      firsts[i] = a[at / Chain::steps];
      lasts[i] = c[at];
    }
    blocks<Chain, Resumes, n>(results, firsts, Word(factor), lasts, flag);
#pragma unroll
    for (int i = 0; i < n; ++i) d[i] = results[i];
  }
  return flag;
}
#else
<#list chains as chain>
struct ${chain.name};
</#list>
template <class Chain, bool Resumes, int Given, class... A> PTXSMITH_FUNCTION unsigned run(A&&...) { return 0; }
#endif

} // namespace chain_detail
<#list chains as chain>
<#assign types = chain.multiplies?then("class A, class B, class C", "class A, class B")>
<#assign inputs = chain.multiplies?then("const A& a, B b, const C& c", "const A& a, const B& b")>
<#assign arguments = chain.multiplies?then("a, b, c", "a, 0, b")>

<#list chain.summary as line>
///${line}
</#list>
template <int N = 0, class D, ${types}>
PTXSMITH_FUNCTION unsigned ${chain.name}(D&& d, ${inputs}) {
  return chain_detail::run<chain_detail::${chain.name}, false, N>(d, ${arguments}, 0);
}

/// The same, with a ${chain.flag} into the lowest word: 0 or 1.
template <int N = 0, class D, ${types}>
PTXSMITH_FUNCTION unsigned ${chain.name}(D&& d, ${inputs}, unsigned ${chain.flag}) {
  return chain_detail::run<chain_detail::${chain.name}, true, N>(d, ${arguments}, ${chain.flag});
}
</#list>

} // namespace ${namespace}
