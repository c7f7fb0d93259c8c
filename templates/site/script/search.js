// Ranks instructions against a query.

/**
 * What `shfl.sync`, `shfl_sync` and `shflSync` have in common.
 * @param {string} text
 */
function searchKey(text) {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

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
        const scores = terms.map((term) => {
          /** @param {string} word */
          const starts = (word) => word.startsWith(term);
          const isLong = term.length > 2;
          /** @type {[number, boolean][]} */
          const ways = [
            [100, entry.name === term || entry.others.includes(term)],
            [95, entry.synonyms.includes(term)],
            [90, entry.parts[0] === term],
            [80, starts(entry.name)],
            [60, entry.parts.some(starts)],
            [50, isLong && entry.name.includes(term)],
            [45, isLong && entry.synonyms.some(starts)],
            [40, isLong && entry.others.some(starts)],
            [35, entry.modifiers.includes(term)],
            [30, starts(entry.prose[0])],
            [25, (isLong || terms.length > 1) && entry.prose.some(starts)],
            [20, (isLong || terms.length > 1) && entry.modifiers.some(starts)],
            [15, isLong && entry.group.some(starts)],
            [10, isLong && entry.others.some((other) => other.endsWith(term))],
          ];
          return ways.find(([, matches]) => matches)?.[0] ?? -Infinity;
        });
        return { instruction: entry.instruction, score: scores.reduce((sum, one) => sum + one, 0) };
      })
      .filter(({ score }) => score > 0)
      .sort((one, other) => other.score - one.score || one.instruction.name.length - other.instruction.name.length);
  }
}
