// The reader of the compiled rule tables. The generator, the C++ headers and the Java runtime have one each too.

/** @typedef {number[][]} Choice The values that each slot of a form may still have. */
/** @typedef {{form: Form, values: number[]}} Shape A variant with one choice of its optional operands. */

const ABSENT = 0;
const TYPES = 1;

/** @param {Slot} slot */
function isInMnemonic(slot) {
  return slot.role !== "suffix" && slot.role !== "operand";
}

/** @param {Slot} slot */
function isOptional(slot) {
  return slot.role !== "required" && slot.role !== "implied";
}

/**
 * @param {Form} form
 * @returns {Choice}
 */
function anyChoice(form) {
  return form.slots.map((slot) => [...(isOptional(slot) ? [ABSENT] : []), ...slot.words.map((_, i) => i + 1)]);
}

/**
 * @param {Choice} choice
 * @param {number} slot
 * @param {number} value
 */
function narrowed(choice, slot, value) {
  return choice.with(slot, choice[slot].includes(value) ? [value] : []);
}

/** @param {Form} form */
function illegalRules(form) {
  return form.rules.filter((rule) => rule.illegal !== undefined);
}

/**
 * Whether the rule holds for everything within the choice.
 * @param {Rule} rule
 * @param {Choice} choice
 */
function isBroken(rule, choice) {
  return rule.when.every((clause) => choice[clause.slot].every((value) => clause.values.includes(value)));
}

/**
 * Removes each value that would complete one of the rules.
 * @param {Rule[]} forbidden
 * @param {Choice} choice
 * @returns {Choice | Rule} what is left, or the rule that left nothing
 */
function settle(forbidden, choice) {
  const left = [...choice];
  for (let changed = true; changed;) {
    changed = false;
    for (const rule of forbidden) {
      if (rule.when.every((clause) => left[clause.slot].some((value) => clause.values.includes(value)))) {
        const open = rule.when.filter((clause) => left[clause.slot].some((value) => !clause.values.includes(value)));
        if (open.length === 0) {
          return rule;
        }
        if (open.length === 1) {
          left[open[0].slot] = left[open[0].slot].filter((value) => !open[0].values.includes(value));
          changed = true;
        }
      }
    }
  }
  return left;
}

/**
 * The values of the first variant within the choice that none of the rules holds for: that with the fewest modifiers.
 * @param {Rule[]} forbidden
 * @param {Choice} choice
 * @returns {number[] | undefined}
 */
function firstVariant(forbidden, choice) {
  const left = choice.every((values) => values.length > 0) ? settle(forbidden, choice) : undefined;
  if (!Array.isArray(left)) {
    return undefined;
  }
  const slot = left.findIndex((values) => values.length > 1);
  if (slot < 0) {
    return left.flat();
  }
  const [lowest, ...others] = left[slot];
  return firstVariant(forbidden, left.with(slot, [lowest])) ?? firstVariant(forbidden, left.with(slot, others));
}

/**
 * Gives each word the first free slot that has it. The n-th type takes the n-th type slot, and words of one order
 * class keep their order. A required slot may be left with no value.
 * @param {Form} form
 * @param {string[]} words
 * @returns {Choice | undefined}
 */
function place(form, words) {
  const values = form.slots.map(() => ABSENT);
  for (const word of words) {
    const order = Object.hasOwn(CATALOGUE.orders, word) ? CATALOGUE.orders[word] : 0;
    const last = form.slots.findLastIndex((slot, i) => order !== 0 && slot.order === order && values[i] !== ABSENT);
    /** @param {Slot} slot */
    const has = (slot) => slot.role !== "operand" && slot.words.includes(word);
    const index = form.slots.findIndex(
      (slot, i) => i > last && values[i] === ABSENT && (has(slot) || (order === TYPES && slot.order === TYPES)),
    );
    if (index < 0 || !has(form.slots[index])) {
      return undefined;
    }
    values[index] = form.slots[index].words.indexOf(word) + 1;
  }
  return anyChoice(form).map((open, i) =>
    values[i] !== ABSENT || ["required", "optional"].includes(form.slots[i].role)
      ? open.filter((value) => value === values[i])
      : open,
  );
}

/**
 * Every operand shape of the variant with these modifiers; none if there is no such variant.
 * @param {Instruction} instruction
 * @param {string[]} words
 * @returns {Shape[]}
 */
function shapesOf(instruction, words) {
  return instruction.forms.flatMap((form) => {
    const choice = place(form, words);
    const ways = choice?.reduce(
      (starts, open) => starts.flatMap((start) => open.map((value) => [...start, value])),
      /** @type {number[][]} */ ([[]]),
    );
    return (ways ?? [])
      .map((values) => ({ form, values }))
      .filter((shape) => !illegalRules(form).some((rule) => holds(rule.when, shape)));
  });
}

/**
 * The shapes with just this one's mnemonic. Its words alone also fit a form that has further, implied ones.
 * @param {Instruction} instruction
 * @param {Shape} shape
 */
function siblingsOf(instruction, shape) {
  const words = wordsOf(shape);
  return shapesOf(instruction, words).filter((other) => wordsOf(other).length === words.length);
}

/**
 * @param {Clause[]} clauses
 * @param {Shape} shape
 */
function holds(clauses, shape) {
  return clauses.every((clause) => clause.values.includes(shape.values[clause.slot]));
}

/** @param {Shape} shape */
function wordsOf({ form, values }) {
  return form.slots.flatMap((slot, i) => (values[i] !== ABSENT && isInMnemonic(slot) ? slot.words[values[i] - 1] : []));
}

/** @param {Shape} shape */
function mnemonicOf(shape) {
  return [shape.form.opcode, ...wordsOf(shape)].join(".");
}

/**
 * @param {Instruction} instruction
 * @param {Shape} shape
 */
function spellingOf(instruction, shape) {
  return instruction.register ? instruction.name : mnemonicOf(shape);
}

/**
 * The operands of this shape, and the text between them.
 * @param {Shape} shape
 */
function piecesOf({ form, values }) {
  return form.pieces.filter((piece) => piece.slot === undefined || values[piece.slot] !== ABSENT);
}

/**
 * @template {string | number} T
 * @param {Table<T>} table
 * @param {Shape} shape
 * @returns {T}
 */
function lookUp(table, shape) {
  return typeof table === "object" ? table.values[table.by.map((slot) => shape.values[slot]).join()] : table;
}

/**
 * Orders ISA versions, or CUDA versions.
 * @param {string} one
 * @param {string} other
 */
function compareVersions(one, other) {
  return versionCode(one) - versionCode(other);
}

/** @type {Map<string, number>} */
const VERSION_CODES = new Map();

/**
 * 708 for 7.8, which comes before 7.10.
 * @param {string} version
 */
function versionCode(version) {
  let code = VERSION_CODES.get(version);
  if (code === undefined) {
    const [major, minor] = version.split(".").map(Number);
    code = major * 100 + minor;
    VERSION_CODES.set(version, code);
  }
  return code;
}

/**
 * @param {Span | undefined} span
 * @param {string} isa
 */
function spanHas(span, isa) {
  return span !== undefined && compareVersions(span[0], isa) <= 0 && (!span[1] || compareVersions(isa, span[1]) < 0);
}

/**
 * Where the form's needs and those of every rule that holds are met.
 * @param {Shape} shape
 * @returns {Availability}
 */
function availabilityOf(shape) {
  const needed = [shape.form, ...shape.form.rules.filter((rule) => holds(rule.when, shape))].flatMap(({ needs }) =>
    needs === undefined ? [] : [CATALOGUE.availabilities[needs]],
  );
  /** @type {Availability} */
  const availability = {};
  for (const { name } of CATALOGUE.targets) {
    const spans = needed.map((one) => one[name]).filter((span) => span !== undefined);
    const from = spans.map((span) => span[0]).sort(compareVersions)[needed.length - 1];
    const until = spans.flatMap((span) => span[1] ?? []).sort(compareVersions)[0];
    if (from && (!until || compareVersions(from, until) < 0)) {
      availability[name] = until ? [from, until] : [from];
    }
  }
  return availability;
}
