// The reader's GPU and toolkit.

/** A GPU or a target, with a CUDA version. Either may be left open. */
class Machine {
  /** @type {WeakMap<Form, Rule[][]>} */
  #forbidden = new WeakMap();

  /**
   * An unknown name counts as none.
   * @param {string} name of a GPU, which stands for all of its targets, or of one target
   * @param {string} cuda
   */
  constructor(name, cuda) {
    const named = CATALOGUE.targets.filter((target) => target.name === name || target.gpus.includes(name));
    this.name = named.length > 0 ? name : "";
    this.isa = CATALOGUE.versions.find((version) => version.cuda.includes(cuda))?.isa;
    this.cuda = this.isa ? cuda : "";
    this.named = named;
    /** Those of the targets that the toolkit builds for. */
    this.targets = (this.name ? named : CATALOGUE.targets).filter(
      ({ life, dropped }) =>
        !this.isa || (spanHas(life, this.isa) && (!dropped || compareVersions(this.cuda, dropped) < 0)),
    );
    this.isChosen = Boolean(this.name || this.cuda);
  }

  /** "on H100 with CUDA 12.4". */
  toString() {
    return [this.name && `on ${this.name}`, this.cuda && `with CUDA ${this.cuda}`].filter(Boolean).join(" ");
  }

  /**
   * The targets to build for, to get the feature.
   * @param {Availability} availability
   */
  targetsWith(availability) {
    return this.targets.filter((target) => this.#allows(availability, target));
  }

  /** @param {Instruction} instruction */
  hasSome(instruction) {
    return !this.isChosen || this.targetsWith(CATALOGUE.availabilities[instruction.reach]).length > 0;
  }

  /**
   * @param {Availability} availability
   * @param {Target} target
   */
  #allows(availability, target) {
    return this.isa ? spanHas(availability[target.name], this.isa) : target.name in availability;
  }

  /**
   * For each kind of target that has the form, the rules that no variant may meet there.
   * @param {Form} form
   */
  forbidden(form) {
    let known = this.#forbidden.get(form);
    if (!known) {
      const kinds = this.targetsWith(CATALOGUE.availabilities[form.needs]).map((target) =>
        form.rules.filter(
          ({ illegal, needs }) =>
            illegal !== undefined || (needs !== undefined && !this.#allows(CATALOGUE.availabilities[needs], target)),
        ),
      );
      known = [
        ...new Map(kinds.map((rules) => [rules.map((rule) => form.rules.indexOf(rule)).join(), rules])).values(),
      ];
      this.#forbidden.set(form, known);
    }
    return known;
  }

  /** Why the toolkit builds nothing for the GPU, or an empty string. */
  mismatch() {
    if (this.targets.length > 0 || !this.name) {
      return "";
    }
    const { dropped, life } = this.named[0];
    if (dropped && compareVersions(this.cuda, dropped) >= 0) {
      return `CUDA ${dropped} dropped ${this.name}`;
    }
    return life[1] && this.isa && compareVersions(this.isa, life[1]) >= 0
      ? `${this.name} was renamed in ${describeIsa(life[1])}`
      : `${this.name} needs ${describeIsa(life[0])} or later`;
  }

  /**
   * Whether a variant runs here, and what would help.
   * @param {Availability} availability
   */
  verdict(availability) {
    const [target] = this.targetsWith(availability);
    if (target) {
      const special = this.name && this.name !== target.name && target !== this.targets[0];
      return { runs: true, text: `Runs ${this}${special ? `, built for ${target.name}` : ""}.` };
    }
    const spans = (this.name ? this.named : CATALOGUE.targets).map(({ name }) => availability[name]);
    const [from] = spans.flatMap((span) => span?.[0] ?? []).sort(compareVersions);
    const why =
      this.mismatch() ||
      (from && this.isa && compareVersions(this.isa, from) < 0 ? `it needs ${describeIsa(from)}` : "");
    return { runs: false, text: from ? `Not ${this}${why && `: ${why}`}.` : `Not on ${this.name || "any target"}.` };
  }
}

/**
 * "PTX ISA 7.8 (CUDA 11.8)".
 * @param {string} isa
 */
function describeIsa(isa) {
  const cuda = CATALOGUE.versions.find((version) => version.isa === isa)?.cuda[0];
  return `PTX ISA ${isa}${cuda ? ` (CUDA ${cuda})` : ""}`;
}

/**
 * "Needs PTX ISA 7.8 (CUDA 11.8) and sm_90 or later."
 * @param {Availability} availability
 */
function describeNeeds(availability) {
  const spans = Object.values(availability).filter((span) => span !== undefined);
  const [from] = spans.map((span) => span[0]).sort(compareVersions);
  if (!from) {
    return "No target has it.";
  }
  const known = CATALOGUE.targets.filter(({ life }) => !life[1] || compareVersions(from, life[1]) < 0);
  /** @type {Target[][]} */
  const runs = [];
  for (const [i, target] of known.entries()) {
    if (target.name in availability) {
      runs.push([...(known[i - 1]?.name in availability ? (runs.pop() ?? []) : []), target]);
    }
  }
  const names = runs.flatMap((run) => {
    const [first, last] = [run[0], run[run.length - 1]];
    if (run.length < 3) {
      return run.map((target) => target.name);
    }
    return last === known.at(-1) ? `${first.name} or later` : `${first.name} to ${last.name}`;
  });
  const where = runs[0].length === known.length ? "" : ` and ${names.length > 1 ? "one of " : ""}${names.join(", ")}`;
  const ends = known.flatMap(({ name, life }) =>
    availability[name]?.[1] === life[1] ? [] : (availability[name]?.[1] ?? []),
  );
  const partly = spans.some((span) => !span[1]) ? " on some of them" : "";
  return `Needs ${describeIsa(from)}${where}.${ends[0] ? ` Removed${partly} in ${describeIsa(ends[0])}.` : ""}`;
}
