// The modifiers of all forms of an instruction, as one set of choices.

/**
 * @typedef {object} Row The slots that mean the same in several forms.
 * @property {string} name empty while its slots are all words that stand for themselves
 * @property {number} order
 * @property {string[]} words
 * @property {Map<Form, number>} slots
 */

/** @typedef {Map<Row, string>} Wishes A word for some rows, or an empty string for none. */

/**
 * Empty for a word that stands for itself.
 * @param {Slot | undefined} slot
 */
function slotName(slot) {
  return !slot || slot.words.join() === slot.name ? "" : slot.name;
}

class Choices {
  /** @type {Row[]} */
  rows = [];

  /** @param {Instruction} instruction */
  constructor(instruction) {
    this.instruction = instruction;
    /** Each pick asks about every word again, so these are worked out once. */
    this.forms = instruction.forms.map((form) => ({ form, any: anyChoice(form), illegal: illegalRules(form) }));
    for (const form of instruction.forms) {
      let next = 0;
      for (const [index, slot] of form.slots.entries()) {
        if (isInMnemonic(slot)) {
          const row = this.#rowFor(form, slot) ?? { name: "", order: slot.order, words: [], slots: new Map() };
          if (!this.rows.includes(row)) {
            this.rows.splice(next, 0, row);
          }
          next = this.rows.indexOf(row) + 1;
          row.name ||= slotName(slot);
          row.words = [...new Set([...row.words, ...slot.words])];
          row.slots.set(form, index);
        }
      }
    }
  }

  /**
   * Slots whose order means something, such as the types, go by their position; the others by name or by word.
   * @param {Form} form
   * @param {Slot} slot
   */
  #rowFor(form, slot) {
    const free = this.rows.filter((row) => !row.slots.has(form) && row.order === slot.order);
    return slot.order !== 0
      ? free[0]
      : (free.find((row) => row.words.some((word) => slot.words.includes(word))) ??
          free.find((row) => row.name === slot.name));
  }

  /**
   * Whether some variant has none of the row's words.
   * @param {Row} row
   */
  mayBeEmpty(row) {
    return this.isPossible(new Map([[row, ""]]));
  }

  /**
   * @param {Shape} shape
   * @returns {Wishes}
   */
  wordsByRow({ form, values }) {
    return new Map(
      this.rows.map((row) => {
        const slot = row.slots.get(form);
        return [row, slot === undefined ? "" : (form.slots[slot].words[values[slot] - 1] ?? "")];
      }),
    );
  }

  /**
   * @param {Form} form
   * @param {Choice} choice
   * @param {Iterable<[Row, string]>} wishes
   * @returns {Choice | undefined} nothing if the form has no place for one of them
   */
  #narrow(form, choice, wishes) {
    let left = choice;
    for (const [row, word] of wishes) {
      const slot = row.slots.get(form);
      if (slot !== undefined) {
        left = narrowed(left, slot, word ? form.slots[slot].words.indexOf(word) + 1 || -1 : ABSENT);
      }
      if (slot === undefined ? word : left[slot].length === 0) {
        return undefined;
      }
    }
    return left;
  }

  /**
   * Each form that can grant the wishes, with the rules that apply to it.
   * @param {Wishes} wishes
   * @param {Machine} [machine]
   */
  *#candidates(wishes, machine) {
    for (const { form, any, illegal } of this.forms) {
      const choice = this.#narrow(form, any, wishes);
      for (const forbidden of !choice ? [] : machine ? machine.forbidden(form) : [illegal]) {
        if (choice && firstVariant(forbidden, choice)) {
          yield { form, forbidden, choice };
        }
      }
    }
  }

  /**
   * @param {Wishes} wishes
   * @param {Machine} [machine] that must have the variant
   */
  isPossible(wishes, machine) {
    return !this.#candidates(wishes, machine).next().done;
  }

  /**
   * The variant that grants the wishes, and keeps most of the present one. It is one for the machine if it can be.
   * @param {Wishes} wishes they must be possible
   * @param {Shape} present
   * @param {Machine} machine
   * @returns {Shape}
   */
  nearest(wishes, present, machine) {
    const had = [...this.wordsByRow(present)].sort(([a], [b]) => Number(b.order === TYPES) - Number(a.order === TYPES));
    const onMachine = machine.isChosen && this.isPossible(wishes, machine);
    const ranked = [...this.#candidates(wishes, onMachine ? machine : undefined)].map(({ form, forbidden, choice }) => {
      let changes = form.obsolete ? had.length : 0;
      let kept = choice;
      for (const wish of had) {
        const keeping = this.#narrow(form, kept, [wish]);
        if (keeping && firstVariant(forbidden, keeping)) {
          kept = keeping;
        } else {
          changes++;
        }
      }
      return { changes, shape: { form, values: firstVariant(forbidden, kept) ?? [] } };
    });
    return ranked.sort((one, other) => one.changes - other.changes)[0].shape;
  }

  /**
   * As many of the wishes as can be had together. The earlier ones win.
   * @param {Iterable<[Row, string]>} wishes
   */
  grantable(wishes) {
    /** @type {Wishes} */
    let granted = new Map();
    for (const [row, word] of wishes) {
      const more = new Map(granted).set(row, word);
      granted = !granted.has(row) && this.isPossible(more) ? more : granted;
    }
    return granted;
  }

  /**
   * Why the word does not go with the other wishes, or an empty string if it does.
   * @param {Row} row
   * @param {string} word
   * @param {Wishes} wishes
   */
  objection(row, word, wishes) {
    const clash = new Map(wishes).set(row, word);
    if (this.isPossible(clash)) {
      return "";
    }
    for (const [other, its] of wishes) {
      if (other !== row && clash.delete(other) && this.isPossible(clash)) {
        clash.set(other, its);
      }
    }
    const { name } = this.instruction;
    const others = listed([...clash].flatMap(([other, its]) => (other === row ? [] : `.${its}`)));
    const plain = word ? `${name} has no .${word} with ${others}` : `${name} with ${others} needs this modifier`;
    for (const { form, any, illegal } of this.forms) {
      const choice = this.#narrow(form, any, clash);
      const broken = choice && illegal.find((rule) => isBroken(rule, choice));
      const reached = choice && settle(illegal, choice);
      if (broken || (reached && !Array.isArray(reached))) {
        return broken?.illegal ?? `${plain}: ${/** @type {Rule} */ (reached).illegal}`;
      }
    }
    return plain;
  }
}
