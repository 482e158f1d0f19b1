// @ts-check
// The panel of decisions: the item, the grade, the marks, and what has been decided.

import { button, byId, describe, element } from "./dom.js";
import { words } from "./list.js";

/** @typedef {import("./api.js").Student} Student */
/** @typedef {import("./api.js").Assignment} Assignment */
/** @typedef {import("./api.js").Item} Item */
/**
 * @typedef {object} Actions
 * @property {(index: number) => void} takeOffer
 * @property {(input: HTMLInputElement) => void} saveMark
 * @property {(key: string) => void} withdraw
 * @property {(key: string) => void} press Does what that key does.
 */

/**
 * @param {Item} item
 * @param {Actions} actions
 * @returns {HTMLElement}
 */
function itemSection(item, actions) {
  const section = element("section", { id: "item" }, element("h3.warn", {}, words(item.kind)), element("p", {}, item.summary));
  if (item.evidence !== "") section.append(element("pre", { tabindex: "0" }, item.evidence));
  for (const [index, offer] of item.offers.entries()) {
    const label = [element("kbd", {}, String(index + 1)), ` ${offer.label}${offer.asks === "" ? "" : "…"}`];
    section.append(button("button.offer", () => actions.takeOffer(index), ...label, element("span.quiet", {}, offer.reason)));
  }
  if (item.offers.some((offer) => offer.reason !== "")) {
    const hint = "A reason of your own (r)";
    section.append(element("input", { id: "reason", placeholder: hint, "aria-label": hint, autocomplete: "off" }));
  }
  return section;
}

/**
 * @param {import("./api.js").Mark} mark
 * @param {Actions} actions
 * @returns {HTMLElement}
 */
function markField(mark, actions) {
  const input = /** @type {HTMLInputElement} */ (
    element("input", { id: `mark-${mark.name}`, inputmode: "decimal", autocomplete: "off", value: String(mark.points ?? "") })
  );
  input.dataset.mark = mark.name;
  input.dataset.most = String(mark.max_points);
  input.addEventListener("input", () => input.setCustomValidity(""));
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") actions.saveMark(input);
  });
  return element("label.line.by-hand", {}, element("b.grow", {}, mark.name), input, `/ ${mark.max_points}`, element("kbd", {}, "Enter"));
}

/**
 * @param {Assignment} assignment
 * @param {boolean} hasOthers
 * @param {Actions} actions
 * @returns {HTMLElement}
 */
function gradeSection(assignment, hasOthers, actions) {
  const steps = element("div", {});
  steps.innerHTML = assignment.stepsHtml;
  const heading = element("h3.line", {}, element("span.grow", {}, assignment.title), element("span", { id: "score" }, assignment.score));
  const section = element("section", {}, heading, steps);
  if (assignment.lateness?.submitted_at) {
    section.append(element("p.small", {}, `Handed in ${assignment.lateness.submitted_at}, due ${assignment.lateness.due}.`));
  }
  section.append(...assignment.marks.map((mark) => markField(mark, actions)));
  /** @type {[string, string, boolean][]} */
  const commands = [
    ["c", "Comment on a line", assignment.hasPoints && assignment.files.length > 0],
    ["w", "On the whole", true],
    ["e", "Extend", assignment.canExtend],
    ["a", "Adjust", assignment.hasPoints],
    ["s", "Set score", true],
    ["o", "Other assignment", hasOthers],
  ];
  const offered = commands.filter(([, , applies]) => applies);
  const buttons = offered.map(([key, label]) => button("button", () => actions.press(key), element("kbd", {}, key), ` ${label}`));
  section.append(element("div.actions", {}, ...buttons));
  return section;
}

/**
 * @param {Student} student
 * @param {Actions} actions
 * @returns {HTMLElement}
 */
function decisionSection(student, actions) {
  const section = element("section", { id: "decisions" }, element("h3", {}, "Decided"));
  for (const made of student.decisions) {
    const where = made.file === "" ? made.assignment : `${made.file}:${made.line}`;
    const note = [made.reason, where, made.by].filter((part) => part !== "").join(" · ");
    const text = element("div.grow", {}, made.text, element("div.small", {}, note));
    section.append(element("div.line.decision", {}, text, button("button", () => actions.withdraw(made.key), "Withdraw")));
  }
  return section;
}

/** @returns {HTMLInputElement[]} */
export function markInputs() {
  return Array.from(byId("panel").querySelectorAll("input")).filter((input) => input.dataset.mark !== undefined);
}

let showing = "";

/** @param {string} message */
export function clearPanel(message) {
  byId("panel").replaceChildren(element("p", { id: "nothing" }, message));
  showing = "";
}

/**
 * What has been typed, and the focus, stay if it shows the same work as before.
 * @param {Student} student
 * @param {Assignment} assignment
 * @param {Item | undefined} item
 * @param {Actions} actions
 */
export function drawPanel(student, assignment, item, actions) {
  const panel = byId("panel");
  const now = JSON.stringify([student.id, assignment.name, item?.key]);
  const kept = now === showing ? Array.from(panel.querySelectorAll("input")) : [];
  const focused = kept.find((input) => input === document.activeElement);
  const flags = student.flags.map((flag) => element("span.chip", {}, words(flag)));
  panel.replaceChildren(element("h2", { id: "who" }, describe(student)), element("p", {}, ...flags.flatMap((chip) => [chip, " "])));
  if (item !== undefined && item.kind !== "unmarked") panel.append(itemSection(item, actions));
  panel.append(gradeSection(assignment, student.assignments.length > 1, actions));
  if (student.decisions.length > 0) panel.append(decisionSection(student, actions));
  for (const old of kept) {
    const input = /** @type {HTMLInputElement | null} */ (document.getElementById(old.id));
    if (input !== null && old.value !== old.defaultValue) input.value = old.value;
    if (input === null || old !== focused) continue;
    input.focus();
    input.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
  // The rest of a name that is being typed must not be taken for a mark or for commands.
  const isSearching = document.activeElement === byId("search");
  if (now !== showing && item?.kind === "unmarked" && !isSearching) markInputs().find((input) => input.value === "")?.focus();
  showing = now;
}
