// Fills in the generator's patterns of the C++ and Java calls, and colours code.

/**
 * C++ has none where inline asm cannot express the variant.
 * @param {Calls} calls of the shape's form
 * @param {Shape} shape
 */
function callsOf(calls, shape) {
  /**
   * @param {string} pattern
   * @returns {string}
   */
  const fill = (pattern) =>
    pattern.replace(/«(\d+)»/g, (_, index) => {
      const blank = calls.blanks[Number(index)];
      if (typeof blank === "string" || "by" in blank) {
        return lookUp(blank, shape);
      }
      const items = blank.items.map(fill).filter(Boolean);
      return items.length > 0 ? blank.open + items.join(", ") + blank.close : "";
    });
  const { cpp, java } = calls.patterns[lookUp(calls.pattern, shape)];
  return { cpp: cpp && fill(cpp), java: fill(java) };
}

/** Each group is named after the class that its matches get. */
const TOKENS = {
  ptx: /(?<call>^[a-z]\w*)|(?<word>\.[\w:]+)/g,
  cpp: /(?<comment>\/\/.*)|(?<text>".*?"|<\w+\/.*>)|(?<word>dot::\w+)|(?<call>(?<=^ +|= )ptx::\w+)|(?<keyword>#include|\b(?:extern|__global__|void|const|auto|unsigned|signed|long|short|char|int|float|double|bool|namespace|using)\b)|(?<number>\b\d+\b)/g,
  java: /(?<comment>\/\/.*)|(?<text>".*?")|(?<word>(?<=\))\.\w+)|(?<call>\bk\.(?:getSreg\w+|\w+(?=\(\)\.)))|(?<keyword>\bvar\b|\b(?:Type|Space)\.\w+)|(?<number>\b\d+L?\b)/g,
};

/**
 * The line with its tokens coloured. It may break before a modifier.
 * @param {string} line
 * @param {keyof typeof TOKENS} language
 */
function highlight(line, language) {
  /** @type {(Node | string)[]} */
  const parts = [];
  let end = 0;
  for (const match of line.matchAll(TOKENS[language])) {
    const [kind] = Object.entries(match.groups ?? {}).find(([, text]) => text !== undefined) ?? [""];
    parts.push(line.slice(end, match.index), kind === "word" ? element("wbr") : "");
    parts.push(element("span", { class: kind }, match[0]));
    end = match.index + match[0].length;
  }
  return [...parts, line.slice(end)];
}

/**
 * Each line is a block, so that a long one wraps under its own indentation.
 * @param {HTMLElement} pre
 * @param {string} code
 * @param {keyof typeof TOKENS} language
 * @param {string} call marks the line that has it
 */
function showCode(pre, code, language, call = "\n") {
  const lines = code.split(/(?<=\n)/).map((line) => {
    const attributes = {
      class: line.trimEnd().includes(call) ? "line marked" : "line",
      style: `--indent: ${line.search(/\S|$/)}ch`,
    };
    return element("span", attributes, ...highlight(line, language));
  });
  pre.replaceChildren(...lines);
}

/**
 * "out, 4 × .u32".
 * @param {Operand} operand
 * @param {Shape} shape
 */
function describeOperand(operand, shape) {
  const space = operand.space && lookUp(operand.space, shape).replace("_", " ");
  if (operand.type) {
    const count = lookUp(operand.count ?? 0, shape);
    const type = operand.implicit ? "the carry flag" : `.${lookUp(operand.type, shape)}`;
    return `${operand.kind}, ${count > 0 ? `${count} × ` : ""}${type}`;
  }
  return operand.values
    ? `immediate, ${lookUp(operand.values, shape)}`
    : [space, operand.symbol ?? operand.kind].filter(Boolean).join(" ");
}

/**
 * Copies text, and says on the button whether that worked.
 * @param {string} text
 * @param {HTMLElement} button
 */
async function copyText(text, button) {
  button.dataset.label ??= button.textContent;
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    // A page that came over plain HTTP has only the older way.
    const field = document.body.appendChild(element("textarea", { class: "skip" }, text));
    field.select();
    button.textContent = document.execCommand("copy") ? "Copied" : "Not allowed";
    field.remove();
    button.focus();
  }
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 1500);
}
