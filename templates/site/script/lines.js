// From a line of PTX to its variant, and back.

/**
 * @typedef {object} Reading What a spelling stands for.
 * @property {Instruction} instruction
 * @property {string[]} words its modifiers
 * @property {Shape[]} shapes none if the modifiers make no variant
 */

/**
 * The mnemonic and the operands of a line, without its label, guard and comment, or the asm statement around it.
 * @param {string} text
 */
function splitLine(text) {
  const line = (/"(.*?)("|$)/.exec(text)?.[1] ?? text)
    .replace(/\\[nt]|\/\*.*?\*\/|\/\/.*/g, " ")
    .replaceAll("%%", "%")
    .replace(/^[\s{]*([\w$]+:(?!:))?\s*(@\S+\s+)?/, "")
    .split(";")[0];
  const [mnemonic] = line.split(/[\s{[(]/, 1);
  return { mnemonic, operands: line.slice(mnemonic.length).trim() };
}

/**
 * Takes modifiers in any order, and the name or the LLVM alias of a special register.
 * @param {string} spelling
 * @param {Instruction[]} among
 * @returns {Reading | undefined}
 */
function readSpelling(spelling, among = CATALOGUE.instructions) {
  const register = among.find(
    ({ register, name, aliases }) =>
      register && (name === spelling || name === `%${spelling}` || aliases.includes(spelling.replace(/^@/, ""))),
  );
  if (register) {
    return { instruction: register, words: [], shapes: shapesOf(register, []) };
  }
  const [opcode, ...written] = spelling.split(".");
  const readings = among
    .filter(({ name }) => name === opcode || name.startsWith(`${opcode}.`))
    // The longest name first: cp.async.wait_all is not a variant of cp.async.
    .sort((one, other) => other.name.length - one.name.length)
    .flatMap((instruction) => {
      const words = [...written];
      const parts = instruction.name.split(".").slice(1);
      const isNamed = parts.every((part) => words.includes(part) && words.splice(words.indexOf(part), 1));
      return isNamed ? { instruction, words, shapes: shapesOf(instruction, words) } : [];
    });
  return (
    readings.find((reading) => reading.shapes.length > 0) ??
    readings.find((reading) => `${spelling}.`.startsWith(`${reading.instruction.name}.`)) ??
    readings[0]
  );
}

/**
 * A whole line, with the shape that its operands fit best if it is a variant.
 * @param {string} text
 * @returns {Reading & {shape: Shape | undefined} | undefined}
 */
function readLine(text) {
  const { mnemonic, operands } = splitLine(/llvm\.[\w.]+/.exec(text)?.[0] ?? text);
  const source = readSpelling(/,\s*(%[\w.]+)$/.exec(operands)?.[1] ?? "");
  const reads = source?.instruction.register && source.shapes.find((shape) => shape.form.opcode === mnemonic);
  if (source && reads) {
    return { ...source, shape: reads };
  }
  const reading = readSpelling(mnemonic);
  const fits = reading?.shapes.map((shape) => (operands ? fit(operands, shape) : 0)) ?? [];
  return reading && { ...reading, shape: reading.shapes[fits.indexOf(Math.max(...fits))] };
}

/**
 * How well written operands fit a shape: by their punctuation first, and then by what each one looks like.
 * @param {string} written
 * @param {Shape} shape
 */
function fit(written, shape) {
  const ATOM = /\([^)]*\)|[^,[\]{}|]+/g;
  const [theirs, ours] = [written, operandText(shape)].map((text) => text.replace(/\s/g, ""));
  const [outline, wanted] = [theirs, ours].map((text) => text.replace(ATOM, (atom) => (atom[0] === "(" ? "()" : "x")));
  if (outline !== wanted) {
    const [one, other] = [outline, wanted].map((text) => text.replace(/\{.*?\}/g, "x"));
    return one === other ? -1 : -2 - Math.abs(one.length - other.length);
  }
  const names = ours.match(ATOM) ?? [];
  const operands = piecesOf(shape).flatMap((piece) => piece.operand ?? []);
  const likeness = (theirs.match(ATOM) ?? []).map((atom, i) => {
    const operand = operands.find(({ name }) => name === names[i]);
    return atom === names[i] ? 2 : Number(operand !== undefined && looksLike(atom, operand, shape));
  });
  return likeness.reduce((sum, one) => sum + one, 0);
}

/**
 * By the habits of compilers, which call their registers %r1 and their predicates %p1.
 * @param {string} atom
 * @param {Operand} operand
 * @param {Shape} shape
 */
function looksLike(atom, operand, shape) {
  const isPredicate = operand.type !== undefined && lookUp(operand.type, shape) === "pred";
  if (/^!|^%?p\d*$/.test(atom)) {
    return isPredicate;
  }
  if (/^-?\d/.test(atom)) {
    return operand.kind === "immediate" || (operand.kind === "in" && !isPredicate);
  }
  return atom.startsWith("%") ? operand.kind !== "symbol" && !isPredicate : operand.kind === "symbol";
}

/**
 * The operand list of a shape.
 * @param {Shape} shape
 * @param {(name: string, count: number) => string} vector
 */
function operandText(shape, vector = (name, count) => Array.from({ length: count }, (_, i) => name + i).join(", ")) {
  const texts = piecesOf(shape).map(({ text, operand }) => {
    if (!operand || operand.implicit) {
      return text ?? "";
    }
    if (operand.symbol === "results" || operand.symbol === "arguments") {
      return `(${operand.name})`;
    }
    const count = lookUp(operand.count ?? 0, shape);
    return count > 0 ? `{${vector(operand.name, count)}}` : operand.name + (operand.selector ?? "");
  });
  return texts.join("");
}

/**
 * Why the modifiers make no variant.
 * @param {Reading} reading
 */
function whyNoVariant({ instruction, words }) {
  const known = modifiersOf(instruction);
  const unknown = words.find((word) => !known.includes(word));
  if (unknown !== undefined) {
    return `${instruction.name} has no .${unknown}`;
  }
  const misses = instruction.forms.flatMap((form) => {
    const choice = place(form, words);
    if (!choice) {
      return [];
    }
    const empty = form.slots.filter((_, i) => choice[i].length === 0);
    const why = empty[0]
      ? `${instruction.name} needs its .${empty[0].name}`
      : illegalRules(form).find((rule) => isBroken(rule, choice))?.illegal;
    return { faults: empty.length, why };
  });
  return (
    misses.sort((one, other) => one.faults - other.faults)[0]?.why ??
    `no form of ${instruction.name} takes .${words.join(".")}`
  );
}

/** @param {Instruction} instruction */
function modifiersOf(instruction) {
  return instruction.forms.flatMap((form) => form.slots.flatMap((slot) => (slot.role === "operand" ? [] : slot.words)));
}

/**
 * The fragment of the link to a shape: its spelling, and its number if it is not the variant's first.
 * @param {Instruction} instruction
 * @param {Shape} shape
 */
function fragmentOf(instruction, shape) {
  const index = shapesOf(instruction, wordsOf(shape)).findIndex((other) => isSameShape(other, shape));
  return `#${encodeURI(spellingOf(instruction, shape))}${index > 0 ? `/${index + 1}` : ""}`;
}

/**
 * @param {Shape} one
 * @param {Shape} other
 */
function isSameShape(one, other) {
  return one.form === other.form && one.values.join() === other.values.join();
}
