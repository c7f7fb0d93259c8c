// The body of a function that SitePickerTest runs. It starts the picker of an instruction's page, follows some links, and
// reports what the page shows for each. Thousands of loads and changes of address would take minutes, so the page is put
// in the place of the open one, and the address is only noted.
const [page, links] = arguments;
const content = new DOMParser().parseFromString(page, "text/html").getElementById("content");
content.style.display = "none";
document.getElementById("content").replaceWith(content);
let address;
replaceAddress = (url) => (address = decodeURIComponent(url.hash));
const picker = new Picker(document.getElementById("picker"));

const all = (selector) => [...content.querySelectorAll(selector)];
const text = (id) => document.getElementById(id).textContent;
const WORDS = "#modifiers > :not([aria-label=operands])";

/** Each target, with the version of its lowest marked cell. */
function grid() {
  const names = all("#where .targets th").map((heading) => heading.textContent);
  const targets = {};
  for (const row of all("#where tbody tr")) {
    const isa = row.cells[0].textContent.split("–")[0];
    [...row.cells].forEach((cell, i) => cell.className === "all" && (targets[names[i]] = isa));
  }
  return targets;
}

/** Clicks one more word, and reports the variant that was asked for by that, and the one that came of it. */
function click(seed) {
  const buttons = all(`${WORDS} button[aria-pressed=false]:not(.nothing)`);
  const button = buttons[seed % buttons.length];
  if (!button) {
    return null;
  }
  const word = button.textContent;
  const line = button.closest("[role=toolbar]");
  const replaced = line.ariaLabel === "flags" ? null : line.querySelector("[aria-pressed=true]:not(.nothing)");
  const why = button.ariaDisabled === "true" ? button.ariaDescription : "";
  const before = text("spelling");

  // Of several lines with the same word, such as the types, the n-th has its n-th place in the spelling.
  const words = before.split(/(?=\.)/);
  if (replaced) {
    const same = all(`${WORDS} [aria-pressed=true]`).filter((one) => one.textContent === replaced.textContent);
    words[words.flatMap((one, i) => (one === replaced.textContent ? i : []))[same.indexOf(replaced)]] = word;
  } else {
    words.push(word);
  }
  button.click();
  return { word, why, asked: words.join(""), before, after: text("spelling") };
}

return JSON.stringify(
  links.map(({ fragment, seed }) => {
    picker.follow(`#${fragment}`);
    if (!document.getElementById("notice").hidden) {
      return { found: false, reason: text("notice"), ptx: text("spelling") };
    }
    const pasted = readLine(text("ptx")).shape;
    return {
      found: true,
      address,
      line: text("ptx"),
      pastedLine: `${`${mnemonicOf(pasted)} ${operandText(pasted)}`.trim()};`,
      cpp: document.getElementById("set-up").hidden ? null : text("cpp"),
      java: text("java").startsWith("//") ? null : text("java"),
      targets: grid(),
      simulated: text("verdict").includes("Runs in the simulator"),
      click: click(seed),
    };
  }),
);
