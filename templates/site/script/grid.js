// The grid of targets against ISA versions, for one variant.

class Grid {
  #body = element("tbody");
  #headings = CATALOGUE.targets.map(({ name, gpus }) =>
    element("th", { scope: "col", title: gpus.join(", ") }, element("span", {}, name)),
  );
  /** What it shows now. Most picks leave that as it is. */
  #shown = "";

  /** @param {HTMLElement} table */
  constructor(table) {
    this.table = table;
    const { targets } = CATALOGUE;
    const bands = element("tr", { class: "bands" }, element("td", { colspan: "2" }));
    for (const [i, { architecture }] of targets.entries()) {
      if (i > 0 && targets[i - 1].architecture === architecture) {
        /** @type {HTMLTableCellElement} */ (bands.lastElementChild).colSpan++;
      } else {
        bands.append(element("th", {}, element("span", {}, architecture ?? "")));
      }
    }
    const corners = ["ISA", "CUDA"].map((name) => element("th", { scope: "col", class: "corner" }, name));
    const columns = [element("col", { class: "versions", span: "2" }), element("col", { span: `${targets.length}` })];
    table.append(
      element("colgroup", {}, ...columns),
      element("thead", {}, bands, element("tr", { class: "targets" }, ...corners, ...this.#headings)),
      this.#body,
    );
  }

  /**
   * @param {Availability} availability
   * @param {Machine} machine
   */
  show(availability, machine) {
    const wanted = JSON.stringify(availability) + machine;
    if (wanted === this.#shown) {
      return;
    }
    this.#shown = wanted;
    const { targets } = CATALOGUE;
    const isMyTarget = targets.map((target) => machine.named.includes(target));
    for (const [i, heading] of this.#headings.entries()) {
      heading.classList.toggle("mine", isMyTarget[i]);
    }
    const rows = gridRows(availability).map(({ versions, kinds }) => {
      const isas = range(versions.map((version) => version.isa));
      const isMine = versions.some((version) => version.isa === machine.isa);
      const cells = kinds.map((kind, i) =>
        element("td", {
          class: isMine && isMyTarget[i] ? `${kind} mine` : kind,
          title: `${kind === "all" ? "Yes" : "No"}: ${targets[i].name}, ISA ${isas}`,
        }),
      );
      const labels = [isas, range(versions.flatMap((version) => version.cuda))];
      const headings = labels.map((label) => element("th", { scope: "row" }, label));
      return element("tr", { class: isMine ? "mine" : "" }, ...headings, ...cells);
    });
    this.#body.replaceChildren(...rows);
    requestAnimationFrame(() => this.#scroll());
  }

  /** A narrow screen starts at the reader's GPU, or else just before the first target that has the variant. */
  #scroll() {
    const [first] = [...every("th.mine", this.table), ...every("td.all", this.table)];
    const labels = every(".corner", this.table).reduce((sum, label) => sum + label.offsetWidth, 0);
    this.table.parentElement?.scrollTo({ left: first ? first.offsetLeft - labels - 2 * first.offsetWidth : 0 });
  }
}

/**
 * The newest version is on top. Neighbouring versions that say the same share a row, and so do those without the variant.
 * @param {Availability} availability
 */
function gridRows(availability) {
  /** @type {{versions: typeof CATALOGUE.versions, kinds: string[]}[]} */
  const rows = [];
  for (const version of CATALOGUE.versions) {
    const kinds = CATALOGUE.targets.map(({ name, life }) =>
      spanHas(availability[name], version.isa) ? "all" : spanHas(life, version.isa) ? "no" : "none",
    );
    const [last] = rows;
    if (last && (last.kinds.join() === kinds.join() || !(last.kinds.includes("all") || kinds.includes("all")))) {
      rows[0] = { versions: [...last.versions, version], kinds };
    } else {
      rows.unshift({ versions: [version], kinds });
    }
  }
  return rows;
}

/**
 * "7.8–8.5".
 * @param {string[]} versions
 */
function range(versions) {
  return [...new Set([versions[0], versions.at(-1)])].join("–");
}
