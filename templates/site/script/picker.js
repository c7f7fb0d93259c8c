// The modifier picker of an instruction's page.

/** A row with more words than this is a menu. */
const MOST_BUTTONS = 32;

/**
 * The words that the reader has picked are pinned. All others give way, so a word is disabled only if no variant has
 * it together with the pinned ones.
 */
class Picker {
  /** @type {Wishes} */
  #pinned = new Map();
  #machine = new Machine("", "");
  /** @type {(() => void)[]} Each brings one control up to date. */
  #refreshers = [];
  #grid = new Grid(byId("where"));
  #operands = element("div", { class: "options" });
  #objection = element("p", { class: "objection", role: "alert" });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.instruction = /** @type {Instruction} */ (
      CATALOGUE.instructions.find(({ name }) => name === root.dataset.name)
    );
    this.choices = new Choices(this.instruction);
    /** @type {Calls[]} */
    this.calls = JSON.parse(byId("calls").textContent).forms;
    this.start = /** @type {Reading} */ (readSpelling(root.dataset.start ?? "", [this.instruction])).shapes[0];
    this.shape = this.start;
    this.#build();
    this.#read(location.hash);
  }

  /** @param {string} fragment of a link to a variant */
  follow(fragment) {
    this.#read(fragment);
    this.#show();
  }

  /** @param {Machine} machine */
  setMachine(machine) {
    this.#machine = machine;
    this.#show();
  }

  #build() {
    const open = this.choices.rows.filter((row) => row.words.length > 1 || this.choices.mayBeEmpty(row));
    const flags = open.filter((row) => row.words.length === 1);
    for (const row of open.filter((one) => !flags.includes(one))) {
      const words = [...(this.choices.mayBeEmpty(row) ? [""] : []), ...row.words];
      const controls =
        words.length > MOST_BUTTONS ? [this.#menu(row, words)] : words.map((word) => this.#button(row, word));
      const name = row.name || (row.order === TYPES ? "type" : "modifier");
      const label = this.#addLine(name, element("div", { class: "options" }, ...controls));
      // The second type may be atype in one form and ctype in another.
      this.#refreshers.push(() => {
        const { form } = this.shape;
        label.textContent = slotName(form.slots[row.slots.get(form) ?? -1]) || name;
      });
    }
    if (flags.length > 0) {
      this.#addLine(
        "flags",
        element("div", { class: "options" }, ...flags.map((row) => this.#button(row, row.words[0]))),
      );
    }
    this.#addLine("operands", this.#operands);
    byId("reset").addEventListener("click", () => {
      this.#pinned = new Map();
      this.#change(this.start);
    });
    for (const button of every("[data-copy]")) {
      button.addEventListener("click", () => copyText(textToCopy(button.dataset.copy ?? ""), button));
    }
    for (const syntax of every(".syntax")) {
      syntax.replaceChildren(...highlight(syntax.textContent, "ptx"));
    }
    showCode(byId("set-up"), byId("set-up").textContent, "cpp");
  }

  /**
   * Tab stops once in a line, and the arrow keys move within it.
   * @param {string} label
   * @param {HTMLElement} options
   */
  #addLine(label, options) {
    options.addEventListener("keydown", (event) =>
      moveFocus(event, every("button", options), "ArrowLeft", "ArrowRight"),
    );
    const text = element("span", {}, label);
    byId("modifiers").append(element("div", { role: "toolbar", "aria-label": label }, text, options));
    return text;
  }

  /**
   * @param {Row} row
   * @param {string} word
   */
  #button(row, word) {
    const button = element("button", { type: "button", class: word ? "" : "nothing" }, word ? `.${word}` : "none");
    const isChosen = () => this.choices.wordsByRow(this.shape).get(row) === word;
    button.addEventListener("click", () => {
      if (isChosen() && row.words.length === 1) {
        this.#pick(row, "", button);
      } else if (this.#pinned.get(row) === word) {
        this.#pinned.delete(row);
        this.#change(this.shape);
      } else {
        this.#pick(row, word, button);
      }
    });
    this.#refreshers.push(() => {
      const { objection, elsewhere } = this.#judge(row, word);
      button.ariaPressed = String(isChosen());
      button.ariaDisabled = String(objection !== "");
      button.ariaDescription = objection || elsewhere || null;
      button.classList.toggle("pinned", this.#pinned.get(row) === word);
      button.classList.toggle("elsewhere", elsewhere !== "");
    });
    return button;
  }

  /**
   * The words that are disabled stand under their reasons.
   * @param {Row} row
   * @param {string[]} words
   */
  #menu(row, words) {
    const menu = element("select", { "aria-label": row.name });
    menu.addEventListener("change", () => this.#pick(row, menu.value, menu));
    const sorted = words.toSorted(new Intl.Collator("en", { numeric: true }).compare);
    this.#refreshers.push(() => {
      const byObjection = Map.groupBy(sorted, (word) => this.choices.objection(row, word, this.#pinned));
      /** @param {string[]} some */
      const options = (some) => some.map((word) => new Option(word ? `.${word}` : "none", word));
      menu.replaceChildren(...options(byObjection.get("") ?? []));
      for (const [label, some] of byObjection) {
        if (label) {
          menu.append(element("optgroup", { label, disabled: "" }, ...options(some)));
        }
      }
      menu.value = this.choices.wordsByRow(this.shape).get(row) ?? "";
      menu.classList.toggle("pinned", this.#pinned.has(row));
    });
    return menu;
  }

  /**
   * @param {Row} row
   * @param {string} word
   */
  #judge(row, word) {
    const objection = this.choices.objection(row, word, this.#pinned);
    const isLacking =
      !objection &&
      this.#machine.isChosen &&
      this.choices.isPossible(new Map([...this.#pinned].filter(([other]) => other !== row)), this.#machine) &&
      !this.choices.isPossible(new Map(this.#pinned).set(row, word), this.#machine);
    return { objection, elsewhere: isLacking ? `Not ${this.#machine}` : "" };
  }

  /**
   * A disabled word changes nothing. It gets its reason, and an offer to drop the pins that stand in its way.
   * @param {Row} row
   * @param {string} word
   * @param {HTMLElement} control
   */
  #pick(row, word, control) {
    const wishes = this.choices.grantable([[row, word], ...this.#pinned]);
    const shape = this.choices.nearest(wishes, this.shape, this.#machine);
    const take = () => {
      this.#pinned = new Map([...wishes].filter(([, its]) => its));
      this.#change(this.#withPresentOperands(shape));
      control.focus();
    };
    const objection = this.choices.objection(row, word, this.#pinned);
    if (!objection) {
      take();
      return;
    }
    const offer = element("button", { type: "button" }, `Switch to ${mnemonicOf(shape)}`);
    offer.addEventListener("click", take);
    this.#objection.replaceChildren(element("span", {}, `${objection}.`), offer);
    control.parentElement?.after(this.#objection);
  }

  /**
   * The variant's shape with the operands that are shown now, or else its plainest.
   * @param {Shape} variant
   */
  #withPresentOperands(variant) {
    /** @param {Shape} shape */
    const names = (shape) => piecesOf(shape).map((piece) => piece.operand?.name ?? piece.text);
    const present = names(this.shape);
    const shapes = siblingsOf(this.instruction, variant);
    const distances = shapes
      .map(names)
      .map((own) => own.length + present.length - 2 * own.filter((name) => present.includes(name)).length);
    return shapes[distances.indexOf(Math.min(...distances))] ?? variant;
  }

  /** @param {Shape} shape */
  #change(shape) {
    this.shape = shape;
    byId("notice").hidden = true;
    this.#show();
  }

  /**
   * A link pins all of its words. After a reload, the history has those that the reader pinned.
   * @param {string} fragment
   */
  #read(fragment) {
    const [spelling, number] = decodeFragment(fragment.slice(1)).split("/");
    const reading = readSpelling(spelling, [this.instruction]);
    byId("notice").hidden = true;
    if (!reading) {
      return;
    }
    const { rows } = this.choices;
    if (reading.shapes.length > 0) {
      this.shape = reading.shapes[Number(number) - 1] ?? reading.shapes[0];
      const words = [...this.choices.wordsByRow(this.shape)];
      this.#pinned = new Map(words.filter(([, word], i) => word && (history.state?.pinned?.includes(i) ?? true)));
      return;
    }
    const free = new Set(rows);
    this.#pinned = this.choices.grantable(
      reading.words.flatMap((word) => {
        const row = [...free].find((one) => one.words.includes(word));
        return row && free.delete(row) ? [/** @type {[Row, string]} */ ([row, word])] : [];
      }),
    );
    this.shape = this.#withPresentOperands(this.choices.nearest(this.#pinned, this.start, this.#machine));
    byId("notice").textContent = `There is no ${spelling}: ${whyNoVariant(reading)}. This is the nearest variant.`;
    byId("notice").hidden = reading.words.length === 0;
  }

  #show() {
    const { instruction, shape } = this;
    this.#objection.remove();
    for (const refresh of this.#refreshers) {
      refresh();
    }
    this.#showOperandChoices();
    for (const options of every("#modifiers .options")) {
      const buttons = every("button", options);
      const stop = buttons.find((button) => button.ariaPressed === "true") ?? buttons[0];
      for (const button of buttons) {
        button.tabIndex = button === stop ? 0 : -1;
      }
    }
    byId("spelling").replaceChildren(...highlight(spellingOf(instruction, shape), "ptx"));
    byId("reset").hidden = this.#refreshers.length === 0;
    showVariant(instruction, shape, this.calls[instruction.forms.indexOf(shape.form)], this.#machine);
    this.#grid.show(availabilityOf(shape), this.#machine);
    const pinned = this.choices.rows.flatMap((row, i) => (this.#pinned.has(row) ? i : []));
    replaceAddress(new URL(fragmentOf(instruction, shape), location.href), { pinned });
  }

  #showOperandChoices() {
    const shapes = siblingsOf(this.instruction, this.shape);
    const buttons = shapeLabels(this.instruction, shapes).map((label, i) => {
      const shape = shapes[i];
      const button = element("button", { type: "button", "aria-pressed": `${isSameShape(shape, this.shape)}` }, label);
      button.addEventListener("click", () => {
        this.#change(shape);
        every("button", this.#operands)[i].focus();
      });
      return button;
    });
    this.#operands.replaceChildren(...buttons);
    /** @type {HTMLElement} */ (this.#operands.parentElement).hidden = shapes.length < 2;
  }
}

/**
 * People type `#%tid.x` too, which is not an encoding.
 * @param {string} fragment
 */
function decodeFragment(fragment) {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
