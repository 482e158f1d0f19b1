// @ts-check
// The list at the side: the queue's items, or everyone.

import { button, byId, describe, element, matches } from "./dom.js";

/** @typedef {{key: string, row: import("./api.js").Row, item: import("./api.js").ItemRow | null}} Entry */

/**
 * @param {import("./api.js").Row[]} rows
 * @returns {Entry[]} By kind, and then by student.
 */
export function queueEntries(rows) {
  const entries = rows.flatMap((row) => row.items.map((item) => ({ key: `${item.key} ${row.id}`, row, item })));
  return entries.sort((a, b) => a.item.rank - b.item.rank);
}

/**
 * @param {import("./api.js").Row[]} rows
 * @param {string} typed
 * @returns {Entry[]} First the one who has that very id.
 */
export function studentEntries(rows, typed) {
  const found = rows.filter((row) => matches(`${row.id} ${row.name} ${row.otherNames}`, typed));
  /** @type {(row: import("./api.js").Row) => number} */
  const isExact = (row) => Number(row.id.toLowerCase() === typed.trim().toLowerCase());
  return found.sort((a, b) => isExact(b) - isExact(a)).map((row) => ({ key: row.id, row, item: null }));
}

/**
 * @param {string} name
 * @returns {string} "compile error".
 */
export function words(name) {
  return name.replaceAll("_", " ");
}

let drawn = "";

/**
 * @param {Entry[]} entries
 * @param {string | undefined} current The key of the one that is shown.
 * @param {(key: string) => void} choose
 */
export function drawList(entries, current, choose) {
  const list = byId("list");
  const content = JSON.stringify(entries.map(({ key, row, item }) => [key, row.name, item ? "" : row.total, row.items.length > 0]));
  if (content !== drawn) {
    drawn = content;
    list.replaceChildren();
    let kind = "";
    for (const { key, row, item } of entries) {
      if (item !== null && item.kind !== kind) {
        kind = item.kind;
        list.append(element("h2", {}, `${words(kind)} (${entries.filter((entry) => entry.item?.kind === kind).length})`));
      }
      const aside = item?.assignment ?? (row.items.length > 0 ? `${row.total} waiting` : row.total);
      const line = button("button", () => choose(key), element("span.grow", {}, row.name || row.id), element("span.quiet", {}, aside));
      line.dataset.key = key;
      line.title = describe(row);
      line.tabIndex = -1;
      list.append(line);
    }
  }
  for (const line of list.querySelectorAll("button")) {
    if (line.dataset.key !== current) {
      line.removeAttribute("aria-current");
    } else if (!line.hasAttribute("aria-current")) {
      line.setAttribute("aria-current", "true");
      // Not scrollIntoView, which would move the whole page where the list is below the rest.
      const offset = line.getBoundingClientRect().top - list.getBoundingClientRect().top;
      if (offset < 0 || offset > list.clientHeight - 60) list.scrollTop += offset - 60;
    }
  }
}
