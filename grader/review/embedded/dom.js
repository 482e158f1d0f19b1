// @ts-check

/**
 * Strings become text nodes, so nothing that a student wrote can become markup.
 * @param {string} selector A tag's name, and then its classes: "div.line".
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function element(selector, attributes, ...children) {
  const [name, ...classes] = selector.split(".");
  const made = document.createElement(name);
  made.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} selector
 * @param {() => void} action
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function button(selector, action, ...children) {
  const made = element(selector, { type: "button" }, ...children);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const found = document.getElementById(id);
  if (found === null) throw new Error(`The page has no #${id}.`);
  return found;
}

/**
 * "Student 01 (4021)", or the id alone if it is the name.
 * @param {{id: string, name: string}} student
 * @returns {string}
 */
export function describe({ id, name }) {
  return name === "" || name === id ? id : `${name} (${id})`;
}

/**
 * Whether `text` has each word of `typed`, whatever their letter case and accents.
 * @param {string} text
 * @param {string} typed
 * @returns {boolean}
 */
export function matches(text, typed) {
  /** @type {(part: string) => string} */
  const folded = (part) => part.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const whole = folded(text);
  return folded(typed).split(/\s+/).every((word) => whole.includes(word));
}
