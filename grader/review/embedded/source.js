// @ts-check
// The student's files, with the comments at their lines, and the chosen line.

import { byId, element } from "./dom.js";

/** @type {HTMLElement[]} */
let lines = [];
let chosen = -1;
let showing = "";

/**
 * @param {number} index
 * @param {"center" | "nearest"} where
 */
function chooseLine(index, where) {
  lines[chosen]?.removeAttribute("aria-current");
  chosen = Math.min(Math.max(index, 0), lines.length - 1);
  const line = lines[chosen];
  if (line === undefined) return;
  line.setAttribute("aria-current", "true");
  const pane = byId("source");
  const offset = line.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  if (where === "center") pane.scrollTop += offset - pane.clientHeight / 3;
  else line.scrollIntoView({ block: "nearest" });
}

/** @param {number} step */
export function moveLine(step) {
  chooseLine(chosen < 0 ? 0 : chosen + step, "nearest");
}

/** @returns {{file: string, line: string} | null} */
export function chosenLine() {
  const { file, line } = lines[Math.max(chosen, 0)]?.dataset ?? {};
  return file === undefined || line === undefined ? null : { file, line };
}

export function clearSource() {
  byId("source").replaceChildren();
  byId("report").replaceChildren();
  lines = [];
  chosen = -1;
  showing = "";
}

/**
 * The chosen line and the scrolling stay as they are if it shows the same files for the same item.
 * @param {import("./api.js").Student} student
 * @param {import("./api.js").Assignment} assignment
 * @param {import("./api.js").Item | undefined} item
 * @param {() => void} comment On the chosen line.
 */
export function drawSource(student, assignment, item, comment) {
  const pane = byId("source");
  const content = document.createDocumentFragment();
  const comments = student.decisions.filter((made) => made.assignment === assignment.name && made.file !== "");
  let marked = -1;
  lines = [];
  for (const { path, text } of assignment.files) {
    content.append(element("h2", {}, path));
    for (const [index, code] of text.replace(/\n$/, "").split("\n").entries()) {
      const line = element("div.code", { "data-file": path, "data-line": String(index + 1) }, code);
      if (item?.file === path && item.line === index + 1) {
        line.classList.add("marked");
        marked = lines.length;
      }
      lines.push(line);
      content.append(line);
      for (const made of comments) {
        if (made.file !== path || made.line !== index + 1) continue;
        content.append(element("p.callout", {}, made.text, element("span.quiet", {}, ` (${made.by})`)));
      }
    }
  }
  if (lines.length === 0) content.append(element("p.quiet", {}, "There is no source to show."));
  pane.replaceChildren(content);
  pane.onclick = (event) => {
    const index = lines.indexOf(/** @type {HTMLElement} */ (event.target));
    if (index < 0 || getSelection()?.isCollapsed === false) return;
    chooseLine(index, "nearest");
    comment();
  };
  byId("report").innerHTML = assignment.reportHtml;

  const now = JSON.stringify([student.id, assignment.name, assignment.source, marked]);
  if (now === showing) {
    lines[chosen]?.setAttribute("aria-current", "true");
    return;
  }
  showing = now;
  chosen = -1;
  pane.scrollTop = byId("report").scrollTop = 0;
  if (marked >= 0) chooseLine(marked, "center");
}
