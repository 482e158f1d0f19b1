// @ts-check
// What the server sends, and the calls to it. `review/views.cpp` writes these types.

/** @typedef {Record<string, string>} Fields An override, as in the YAML. */
/** @typedef {{add: Fields[], seen: string[]}} Request */
/** @typedef {{key: string, kind: string, rank: number, assignment: string}} ItemRow */
/** @typedef {{id: string, name: string, otherNames: string, total: string, version: string, items: ItemRow[]}} Row */
/**
 * @typedef {object} Overview
 * @property {string} source
 * @property {string} by
 * @property {string} part
 * @property {Row[]} students
 * @property {Record<string, string[] | undefined>} phrases
 * @property {Request} undoLast
 * @property {{state: "current" | "being_written" | "failed", problem: string}} files
 */
/** @typedef {{label: string, fields: Fields, asks: string, reason: string, needsReason: boolean}} Offer */
/** @typedef {ItemRow & {summary: string, evidence: string, file: string, line: number, offers: Offer[]}} Item */
/** @typedef {{name: string, max_points: number, points: number | null}} Mark */
/**
 * @typedef {object} Assignment
 * @property {string} name
 * @property {string} title
 * @property {string} source
 * @property {string} score
 * @property {boolean} hasPoints
 * @property {boolean} canExtend
 * @property {Mark[]} marks
 * @property {{submitted_at: string, due: string} | null} lateness
 * @property {{path: string, text: string}[]} files
 * @property {string} stepsHtml Escaped by the server, as is the report.
 * @property {string} reportHtml
 */
/**
 * @typedef {object} Decision
 * @property {string} key
 * @property {string} assignment
 * @property {string} action
 * @property {string} text
 * @property {string} reason
 * @property {string} file
 * @property {number} line
 * @property {string} by
 */
/**
 * @typedef {object} Student
 * @property {string} id
 * @property {string} name
 * @property {string} version
 * @property {string[]} flags
 * @property {Item[]} items
 * @property {Assignment[]} assignments
 * @property {Decision[]} decisions
 */

/**
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
async function call(address, options) {
  const response = await fetch(address, options).catch(() => null);
  if (response === null || response.status === 403) {
    throw new Error("`puzzlegrade review` has stopped. Start it again, and open the link that it prints.");
  }
  const body = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw new Error(body.error);
  return body;
}

/** @returns {Promise<Overview>} */
export function fetchOverview() {
  return call("class");
}

/** @type {Map<string, {version: string, loading: Promise<Student>, loaded?: Student}>} */
const students = new Map();

/**
 * Fetches each version of a student once.
 * @param {Row} row
 * @returns {{loading: Promise<Student>, loaded?: Student}}
 */
export function fetchStudent(row) {
  const known = students.get(row.id);
  if (known?.version === row.version) return known;
  /** @type {{version: string, loading: Promise<Student>, loaded?: Student}} */
  const entry = { version: row.version, loading: call(`student?id=${encodeURIComponent(row.id)}`) };
  entry.loading.then(
    (student) => (entry.loaded = student),
    () => students.delete(row.id),
  );
  students.set(row.id, entry);
  return entry;
}

/** @type {Promise<unknown>} */
let lastSave = Promise.resolve();
let unsaved = 0;

/**
 * Requests are sent in turn, so they are saved in the order in which they were made.
 * @param {Request} request
 * @returns {Promise<Request>} The request that undoes it.
 */
export function save(request) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  const saved = lastSave.then(() => call("decide", options)).finally(() => --unsaved);
  ++unsaved;
  lastSave = saved.catch(() => null);
  return saved;
}

/** @returns {boolean} */
export function isSaving() {
  return unsaved > 0;
}

/** @returns {Promise<unknown>} */
export function allSaved() {
  return lastSave;
}
