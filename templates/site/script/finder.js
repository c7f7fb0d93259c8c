// The search box and the filters, which every page has.

/** While keys come quickly, only a screenful of results is drawn. The others, and the address, wait for a pause. */
const SCREENFUL = 25;
const PAUSE_MILLIS = 200;

class Finder {
  #index = new SearchIndex();
  #byName = new Map(CATALOGUE.instructions.map((instruction) => [instruction.name, instruction]));
  /** @type {HTMLInputElement} */
  #query = byId("query");
  /** @type {HTMLSelectElement} */
  #target = byId("target");
  /** @type {HTMLSelectElement} */
  #cuda = byId("cuda");
  #groupLinks = every("#groups a");
  #group = "";
  #listed = every("#content [data-instruction]");
  /** @type {Map<Instruction, HTMLElement>} */
  #rows = new Map();
  #pause = 0;

  /** @param {(machine: Machine) => void} onMachine called now, and whenever the GPU or the toolkit changes */
  constructor(onMachine) {
    this.#fillMenus();
    const asked = new URLSearchParams(location.search);
    const machine = new Machine(asked.get("target") ?? setting("target"), asked.get("cuda") ?? setting("cuda"));
    this.#query.value = asked.get("q") ?? "";
    this.#target.value = machine.name;
    this.#cuda.value = machine.cuda;
    this.#chooseGroup(asked.get("group") ?? "");

    const changeMachine = () => {
      setting("target", this.#target.value);
      setting("cuda", this.#cuda.value);
      this.#update();
      onMachine(new Machine(this.#target.value, this.#cuda.value));
    };
    this.#target.addEventListener("change", changeMachine);
    this.#cuda.addEventListener("change", changeMachine);
    this.#listen();
    changeMachine();
  }

  #fillMenus() {
    const newestFirst = CATALOGUE.targets.toReversed();
    const seen = new Set();
    for (const [architecture, targets] of Map.groupBy(newestFirst, (target) => target.architecture ?? "Other")) {
      const options = targets
        .filter((target) => /\d$/.test(target.name))
        .flatMap((target) =>
          target.gpus
            .filter((gpu) => !seen.has(gpu) && seen.add(gpu))
            .map((gpu) => new Option(`${gpu} (${target.name})`, gpu)),
        );
      if (options.length > 0) {
        this.#target.append(element("optgroup", { label: architecture }, ...options));
      }
    }
    this.#target.append(
      element("optgroup", { label: "Targets" }, ...newestFirst.map(({ name }) => new Option(name, name))),
    );
    for (const { isa, cuda } of CATALOGUE.versions.toReversed()) {
      this.#cuda.append(...cuda.toReversed().map((version) => new Option(`CUDA ${version} (ISA ${isa})`, version)));
    }
  }

  #listen() {
    const links = () => every(byId("results").hidden ? "#content .rows li:not([hidden]) a" : "#results a");
    this.#query.addEventListener("input", (event) => {
      this.#update(true);
      if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") {
        this.#open(every("#results .variant a")[0]);
      }
    });
    byId("finder").addEventListener("submit", (event) => event.preventDefault());
    this.#query.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) {
        this.#open(every("#results a")[0]);
      }
    });
    for (const link of this.#groupLinks) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        this.#chooseGroup(link.dataset.group);
        this.#update();
        scrollTo(0, 0);
      });
    }
    // A link to another variant of this page loads nothing, so the results must make way.
    byId("results").addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a");
      if (link?.pathname === location.pathname) {
        this.#clear();
      } else {
        this.#keepInAddress();
      }
    });
    document.addEventListener("keydown", (event) => {
      if (event.key === "/" && event.target !== this.#query && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        this.#query.focus();
        this.#query.select();
      } else if (event.key === "Escape" && this.#query.value) {
        this.#clear();
        this.#query.focus();
      } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
        moveFocus(event, [this.#query, ...links()], "ArrowUp", "ArrowDown");
      }
    });
  }

  /** @param {HTMLElement | undefined} link */
  #open(link) {
    link?.click();
  }

  /** @param {string} [group] an unknown one counts as none */
  #chooseGroup(group) {
    this.#group = this.#groupLinks.find((link) => link.dataset.group === group)?.dataset.group ?? "";
    for (const link of this.#groupLinks) {
      link.setAttribute("aria-current", String(link.dataset.group === this.#group));
    }
  }

  #clear() {
    this.#query.value = "";
    this.#update();
  }

  #update(isTyping = false) {
    clearTimeout(this.#pause);
    const { machine: typed, query } = this.#index.splitMachine(this.#query.value);
    const machine = new Machine(typed || this.#target.value, this.#cuda.value);
    const isSearch = query !== "" || (typed !== "" && this.#listed.length === 0);
    const found = query ? this.#index.find(query) : CATALOGUE.instructions;
    const runnable = found.filter((instruction) => machine.hasSome(instruction));
    const shown = runnable.filter((instruction) => !this.#group || instruction.group === this.#group);
    const variant = query ? this.#variantRow(query, machine) : undefined;

    const results = byId("results");
    if (isTyping && scrollY > 0) {
      scrollTo(0, 0);
    }
    results.toggleAttribute("hidden", !isSearch);
    byId("content").toggleAttribute("hidden", isSearch);
    if (isSearch) {
      setChildren(results, [...(variant ? [variant] : []), ...shown.slice(0, SCREENFUL).map((one) => this.#row(one))]);
    } else {
      this.#filterPage(new Set(shown), machine);
    }
    this.#countGroups(runnable);
    const isNarrowed = isSearch || (this.#listed.length > 0 && machine.isChosen);
    setText(byId("status"), isNarrowed ? describeCount(shown.length, found.length - runnable.length, machine) : "");

    const finish = () => {
      results.append(...(isSearch ? shown.slice(SCREENFUL) : []).map((one) => this.#row(one)));
      this.#keepInAddress();
    };
    if (isTyping) {
      this.#pause = setTimeout(finish, PAUSE_MILLIS);
    } else {
      finish();
    }
  }

  /**
   * @param {Set<Instruction | undefined>} shown
   * @param {Machine} machine
   */
  #filterPage(shown, machine) {
    for (const row of this.#listed) {
      row.hidden = !shown.has(this.#byName.get(row.dataset.instruction ?? ""));
    }
    for (const section of every("[data-section]")) {
      section.hidden = !section.querySelector("[data-instruction]:not([hidden])");
    }
    for (const column of every("#overview [data-target]")) {
      column.classList.toggle(
        "mine",
        machine.named.some(({ name }) => name === column.dataset.target),
      );
    }
  }

  /** @param {Instruction[]} instructions */
  #countGroups(instructions) {
    for (const link of this.#groupLinks) {
      const { group } = link.dataset;
      const count = instructions.filter((instruction) => !group || instruction.group === group).length;
      setText(every("span", link)[0], String(count));
      link.classList.toggle("empty", count === 0);
    }
  }

  #keepInAddress() {
    const state = { q: this.#query.value, group: this.#group, target: this.#target.value, cuda: this.#cuda.value };
    const url = new URL(location.href);
    url.search = new URLSearchParams(Object.entries(state).filter(([, value]) => value)).toString();
    replaceAddress(url);
  }

  /** @param {Instruction} instruction */
  #row(instruction) {
    const { page, name, summary, targets, isa } = instruction;
    const row = this.#rows.get(instruction) ?? resultRow("", page, name, summary ?? "", targets, `ISA ${isa}`);
    this.#rows.set(instruction, row);
    return row;
  }

  /**
   * The variant that the query spells, or why it is none. A name alone, or a word that is still being typed, gets no row.
   * @param {string} query
   * @param {Machine} machine
   */
  #variantRow(query, machine) {
    const reading = readLine(query);
    if (!reading) {
      return undefined;
    }
    const { instruction, words, shape } = reading;
    const isLine = /[,;]|\bllvm\./.test(query);
    if (words.length === 0 && !isLine) {
      return undefined;
    }
    if (shape) {
      const availability = availabilityOf(shape);
      const text = `${machine.isChosen ? machine.verdict(availability).text : ""} ${describeNeeds(availability)}`;
      return resultRow(
        "variant",
        instruction.page + fragmentOf(instruction, shape),
        spellingOf(instruction, shape),
        text,
      );
    }
    const known = modifiersOf(instruction);
    if (!isLine && !words.every((word) => known.includes(word))) {
      return undefined;
    }
    const spelling = [instruction.name, ...words].join(".");
    const text = `No such variant: ${whyNoVariant(reading)}. Open the nearest.`;
    return resultRow("miss", `${instruction.page}#${encodeURIComponent(spelling.toWellFormed())}`, spelling, text);
  }
}

/**
 * @param {string} kind
 * @param {string} href
 * @param {string} name
 * @param {string} text
 * @param {string[]} tags
 */
function resultRow(kind, href, name, text, ...tags) {
  const parts = [element("b", {}, name), element("span", {}, text), ...tags.map((tag) => element("i", {}, tag))];
  return element("li", { class: kind }, element("a", { href }, ...parts));
}

/**
 * @param {number} shown
 * @param {number} lacking how many more the machine lacks
 * @param {Machine} machine
 */
function describeCount(shown, lacking, machine) {
  if (machine.mismatch()) {
    return `Nothing builds ${machine}: ${machine.mismatch()}.`;
  }
  const count = shown === 0 ? "Nothing found" : shown === 1 ? "1 instruction" : `${shown} instructions`;
  return `${count}${machine.isChosen ? ` ${machine}` : ""}.${lacking > 0 ? ` ${lacking} more elsewhere.` : ""}`;
}
