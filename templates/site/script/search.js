// Ranks instructions against a query.

/**
 * What `shfl.sync`, `shfl_sync` and `shflSync` have in common.
 * @param {string} text
 */
function searchKey(text) {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * @typedef {{name: string} & Record<"parts" | "others" | "synonyms" | "modifiers" | "prose" | "group", string[]>} Keys
 */

/**
 * @param {string[]} words
 * @param {string} start
 */
function someStart(words, start) {
  return words.some((word) => word.startsWith(start));
}

/**
 * The best first, each with its score, and whether it is too vague for a query of one or two letters.
 * @type {[number, boolean, (keys: Keys, term: string) => boolean][]}
 */
const WAYS_TO_MATCH = [
  [100, false, ({ name, others }, term) => name === term || others.includes(term)],
  [95, false, ({ synonyms }, term) => synonyms.includes(term)],
  [90, false, ({ parts }, term) => parts[0] === term],
  [80, false, ({ name }, term) => name.startsWith(term)],
  [60, false, ({ parts }, term) => someStart(parts, term)],
  [50, true, ({ name }, term) => name.includes(term)],
  [45, true, ({ synonyms }, term) => someStart(synonyms, term)],
  [40, true, ({ others }, term) => someStart(others, term)],
  [35, false, ({ modifiers }, term) => modifiers.includes(term)],
  [30, true, ({ prose }, term) => prose[0].startsWith(term)],
  [25, true, ({ prose }, term) => someStart(prose, term)],
  [20, true, ({ modifiers }, term) => someStart(modifiers, term)],
  [15, true, ({ group }, term) => someStart(group, term)],
  [10, true, ({ others }, term) => others.some((other) => other.endsWith(term))],
];

/** The instructions, with what they are found by. */
class SearchIndex {
  #entries = CATALOGUE.instructions.map((instruction) => {
    const { name, cpp, java, aliases, summary, group } = instruction;
    const modifiers = [...new Set(modifiersOf(instruction))];
    const synonyms = Object.entries(SYNONYMS).filter(([, meant]) =>
      meant.some((one) => one === name || (one[0] === "." && modifiers.includes(one.slice(1)))),
    );
    return {
      instruction,
      name: searchKey(name),
      parts: name.split(/[._]/).map(searchKey),
      others: [cpp ?? name, java ?? name, ...aliases].map(searchKey),
      modifiers: modifiers.map(searchKey),
      synonyms: synonyms.map(([word]) => searchKey(word)),
      prose: (summary ?? "").split(/[^\p{L}\p{N}]+/u).map(searchKey),
      group: group.split(" ").map(searchKey),
    };
  });

  /** The names of GPUs and targets. */
  #machines = CATALOGUE.targets
    .flatMap((target) => [target.name, ...target.gpus])
    .map((name) => ({ name, key: searchKey(name) }));

  /**
   * Takes the name of a GPU or target out of a query: "mma RTX 5090" asks for mma on that GPU.
   * @param {string} query
   */
  splitMachine(query) {
    const terms = query.trim().split(/\s+/);
    for (const length of [3, 2, 1]) {
      for (let start = 0; start + length <= terms.length && !/[,;]/.test(query); start++) {
        const key = searchKey(terms.slice(start, start + length).join(""));
        const machine = this.#machines.find((one) => one.key === key);
        if (machine) {
          return { machine: machine.name, query: terms.toSpliced(start, length).join(" ") };
        }
      }
    }
    return { machine: "", query: query.trim() };
  }

  /**
   * The best first. The query is read as a call, a name, some words, a spelling and an opcode, until one finds any.
   * @param {string} query
   */
  find(query) {
    const bare = query.replace(/^(::)?(cuda::)?ptx(smith)?::|^k\./, "");
    const { mnemonic } = splitLine(bare);
    const called = /(?:\bptx(?:smith)?::|\bk\.)(\w+)[<(]/.exec(query)?.slice(1) ?? [];
    for (const terms of [called, [bare], bare.split(/\s+/), mnemonic.split("."), mnemonic.split(/\W/, 1)]) {
      const found = this.#rank(terms.map(searchKey).filter(Boolean));
      if (found.length > 0 && (terms.length > 1 || !/\s/.test(terms[0]) || found[0].score >= 45)) {
        return found.map((one) => one.instruction);
      }
    }
    return [];
  }

  /** @param {string[]} terms each must match */
  #rank(terms) {
    return this.#entries
      .map((entry) => {
        let score = 0;
        for (const term of terms) {
          const mayBeVague = term.length > 2 || terms.length > 1;
          const way = WAYS_TO_MATCH.find(([, isVague, matches]) => (mayBeVague || !isVague) && matches(entry, term));
          if (!way) {
            return { instruction: entry.instruction, score: 0 };
          }
          score += way[0];
        }
        return { instruction: entry.instruction, score };
      })
      .filter(({ score }) => score > 0)
      .sort((one, other) => other.score - one.score || one.instruction.name.length - other.instruction.name.length);
  }
}
