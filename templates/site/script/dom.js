// Helpers for the page. Text only ever enters it as text nodes and attribute values, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 */
function byId(id) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
function every(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Leaves the same text alone, so that it is not laid out again.
 * @param {HTMLElement} parent
 * @param {string} text
 */
function setText(parent, text) {
  if (parent.textContent !== text) {
    parent.textContent = text;
  }
}

/**
 * Leaves alone the children that are in the right order already.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function setChildren(parent, children) {
  for (const old of every(":scope > *", parent).filter((child) => !children.includes(child))) {
    old.remove();
  }
  for (const [i, child] of children.entries()) {
    if (parent.children[i] !== child) {
      parent.insertBefore(child, parent.children[i] ?? null);
    }
  }
}

/**
 * Reads a setting that outlives the page, after writing it if a value is given.
 * @param {string} name
 * @param {string} [value]
 */
function setting(name, value) {
  try {
    if (value !== undefined) {
      localStorage.setItem(`ptxsmith.${name}`, value);
    }
    return localStorage.getItem(`ptxsmith.${name}`) ?? "";
  } catch {
    // Some browsers give a file no storage.
    return "";
  }
}

/**
 * Changes the address without a new entry in the history.
 * @param {URL} url
 * @param {unknown} state
 */
function replaceAddress(url, state = history.state) {
  try {
    history.replaceState(state, "", url);
  } catch {
    // Safari refuses more than 100 changes in a short time. The next one catches up.
  }
}

/**
 * Moves the focus along a list with the arrow keys.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} items
 * @param {string} back
 * @param {string} forward
 */
function moveFocus(event, items, back, forward) {
  const index = items.indexOf(/** @type {HTMLElement} */ (event.target));
  const step = event.key === forward ? 1 : event.key === back ? -1 : 0;
  if (index >= 0 && step !== 0 && !event.altKey && !event.metaKey) {
    event.preventDefault();
    items[index + step]?.focus();
  }
}

/**
 * "a, b and c".
 * @param {string[]} words
 */
function listed(words) {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} and ${words.at(-1)}`;
}
