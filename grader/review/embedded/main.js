// @ts-check
// Where the TA is, and what each key does. The next student is fetched beforehand and shown before a decision
// is saved; one that is refused comes back to the queue, with a message that stays until it is closed.

import { allSaved, fetchOverview, fetchStudent, isSaving, save } from "./api.js";
import { ask } from "./ask.js";
import { button, byId, describe, element } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { drawList, queueEntries, studentEntries } from "./list.js";
import { clearPanel, drawPanel, markInputs } from "./panel.js";
import { chosenLine, clearSource, drawSource, moveLine } from "./source.js";

/** @typedef {import("./api.js").Fields} Fields */
/** @typedef {import("./api.js").Offer} Offer */
/** @typedef {import("./list.js").Entry} Entry */
/** @typedef {{student: import("./api.js").Student, assignment: import("./api.js").Assignment, item?: import("./api.js").Item}} Shown */

const search = /** @type {HTMLInputElement} */ (byId("search"));
/** @type {import("./api.js").Overview | null} */
let overview = null;
let inQueue = true;
/** @type {Entry | undefined} */
let current;
let assignmentName = "";
/** @type {Shown | null} */
let shown = null;
/** The keys of the entries that are decided, though the overview does not know it yet. @type {Set<string>} */
const decided = new Set();
/** @type {{request: import("./api.js").Request, entry: Entry | undefined}[]} */
const undos = [];
let changes = 0;

/** @returns {Entry[]} */
function waiting() {
  return queueEntries(overview?.students ?? []).filter((entry) => !decided.has(entry.key));
}

/** @returns {Entry[]} */
function entries() {
  return inQueue ? waiting() : studentEntries(overview?.students ?? [], search.value);
}

/** @param {import("./api.js").Student} student */
function show(student) {
  const item = inQueue ? student.items.find(({ key }) => key === current?.item?.key) : student.items[0];
  const name = assignmentName || item?.assignment;
  const assignment = student.assignments.find((one) => one.name === name) ?? student.assignments[0];
  const fits = item?.assignment === "" || item?.assignment === assignment.name;
  /** @type {Shown} */
  const next = { student, assignment, item: fits ? item : undefined };
  if (shown?.student === student && shown.assignment === assignment && shown.item === next.item) return;
  shown = next;
  drawSource(student, assignment, next.item, commands.c);
  drawPanel(student, assignment, next.item, { takeOffer, saveMark, withdraw, press: (key) => commands[key]() });
}

function draw() {
  const all = entries();
  // An item that somebody else has decided stays on the screen, so that no key lands on another student.
  const row = overview?.students.find(({ id }) => id === current?.row.id);
  current = all.find(({ key }) => key === current?.key) ?? (current && row ? { ...current, row } : all[0]);
  byId("show-queue").textContent = `Queue (${waiting().length})`;
  byId("show-queue").setAttribute("aria-pressed", String(inQueue));
  byId("show-everyone").setAttribute("aria-pressed", String(!inQueue));
  drawList(all, current?.key, (key) => go(entries().find((entry) => entry.key === key)));
  const wanted = current && fetchStudent(current.row);
  if (wanted?.loaded) {
    show(wanted.loaded);
  } else if (shown?.student.id !== current?.row.id || current === undefined) {
    shown = null;
    clearSource();
    clearPanel(wanted ? "Loading…" : inQueue ? "Nothing is waiting. Press q to see everyone." : "Nobody has that name or id.");
  }
  if (wanted && !wanted.loaded) wanted.loading.then(draw, () => null);
  const at = all.findIndex(({ key }) => key === current?.key);
  for (const entry of all.slice(at + 1, at + 6)) fetchStudent(entry.row);
}

/** @param {Entry | undefined} entry */
function go(entry) {
  current = entry;
  assignmentName = "";
  if (shown !== null) shown = { ...shown, item: undefined };
  draw();
}

/** @param {number} step */
function move(step) {
  const all = entries();
  const at = all.findIndex(({ key }) => key === current?.key);
  go(all[at < 0 ? 0 : (at + step + all.length) % all.length]);
}

async function refresh() {
  const before = changes;
  try {
    const fetched = await fetchOverview();
    // One that was asked for before the last decision would bring its item back.
    if (before !== changes || isSaving()) return;
    overview = fetched;
    decided.clear();
    const { source, by, part, files } = fetched;
    byId("about").textContent = [source, by, part && `part ${part}`].filter((text) => text !== "").join(" · ");
    const states = { current: "Files to upload are current", being_written: "Writing the files…", failed: files.problem };
    byId("files").textContent = states[files.state];
    byId("files").className = files.state === "failed" ? "bad" : "quiet";
    draw();
  } catch (error) {
    byId("files").textContent = /** @type {Error} */ (error).message;
    byId("files").className = "bad";
  }
}

/**
 * @param {string} message
 * @param {Entry | undefined} entry
 */
function complain(message, entry) {
  const line = element("div", {}, element("span.grow", {}, message));
  if (entry) line.append(button("button", () => goBackTo(entry), "Show"));
  line.append(button("button", () => line.remove(), "Close"));
  byId("problems").append(line);
}

/** @param {Entry} entry */
function goBackTo(entry) {
  inQueue = entry.item !== null;
  search.value = "";
  go(entry);
}

/**
 * @param {import("./api.js").Request} request
 * @param {string} done What to say once it is saved.
 * @returns {Promise<import("./api.js").Request>}
 */
async function send(request, done) {
  ++changes;
  byId("said").textContent = "Saving…";
  byId("files").textContent = "";
  try {
    const undo = await save(request);
    if (!isSaving()) byId("said").textContent = done;
    return undo;
  } catch (error) {
    byId("said").textContent = "";
    throw error;
  } finally {
    ++changes;
    if (!isSaving()) void refresh();
  }
}

/**
 * @param {Fields} fields
 * @param {Shown} about What was on the screen when the TA decided.
 * @param {Entry | undefined} entry
 */
async function decide(fields, { student }, entry) {
  const request = { add: [fields], seen: student.decisions.map(({ key }) => key) };
  undos.push({ request: await send(request, `Saved for ${describe(student)}`), entry });
}

/**
 * Does not wait for it to be saved.
 * @param {Fields} fields
 */
function decideAtOnce(fields) {
  const about = shown;
  const entry = current;
  if (about === null) return;
  decide(fields, about, entry).catch((error) => complain(`Not saved for ${describe(about.student)}: ${error.message}`, entry));
}

/** Takes the shown item off the queue, and shows the next. */
function advance() {
  if (!inQueue || current === undefined) return;
  const { key } = current;
  const before = entries();
  const next = before[before.findIndex((entry) => entry.key === key) + 1];
  decided.add(key);
  go(next);
}

/**
 * @param {Offer} offer
 * @param {boolean} settlesItem
 */
function complete(offer, settlesItem) {
  const about = shown;
  const entry = current;
  if (about === null) return;
  ask(offer, overview?.phrases[offer.asks] ?? [], async (fields) => {
    await decide(fields, about, entry);
    if (settlesItem) advance();
  });
}

/** @param {number} index */
function takeOffer(index) {
  const offer = shown?.item?.kind === "unmarked" ? undefined : shown?.item?.offers[index];
  if (offer === undefined) return;
  const reason = /** @type {HTMLInputElement | null} */ (document.getElementById("reason"))?.value.trim() || offer.reason;
  if (offer.asks !== "") return complete({ ...offer, reason }, true);
  decideAtOnce(reason === "" ? offer.fields : { ...offer.fields, reason });
  advance();
}

/** @returns {Fields} The start of an override about the work that is shown. */
function aboutShown() {
  return { student: shown?.student.id ?? "", assignment: shown?.assignment.name ?? "" };
}

/** @param {HTMLInputElement} input */
function saveMark(input) {
  const points = input.value.trim().replace(",", ".");
  if (!/^\d*\.?\d+$/.test(points) || Number(points) > Number(input.dataset.most)) {
    input.setCustomValidity(`Give a number from 0 to ${input.dataset.most}.`);
    input.reportValidity();
    input.select();
    return;
  }
  const source = shown?.assignment.source ?? "";
  if (points !== input.defaultValue) decideAtOnce({ ...aboutShown(), mark: input.dataset.mark ?? "", points, source });
  input.defaultValue = input.value = points;
  // A mark that is typed and not yet saved must not be left behind.
  const next = markInputs().find((other) => other.value === "" || other.value !== other.defaultValue);
  if (next) return next.focus();
  input.blur();
  if (current?.item?.kind === "unmarked" && shown?.item) advance();
}

/** @param {string} key */
function withdraw(key) {
  decideAtOnce({ student: shown?.student.id ?? "", withdraw: key });
}

/**
 * @param {string} label
 * @param {string} action
 * @param {Fields} [more]
 */
function offerAction(label, action, more = {}) {
  if (shown === null) return;
  const fields = { ...aboutShown(), [action]: "", ...more };
  if (action !== "extend") fields.source = shown.assignment.source;
  const needsReason = action === "adjust" || action === "score";
  complete({ label: `${label}: ${describe(shown.student)}`, fields, asks: action, reason: "", needsReason }, false);
}

let undoing = Promise.resolve();

/** What this page has done, newest first, and then what is last in the TA's file. */
async function undo() {
  await allSaved();
  await refresh();
  const step = undos.pop() ?? { request: overview?.undoLast ?? { add: [], seen: [] }, entry: undefined };
  const row = overview?.students.find(({ id }) => id === step.request.add[0]?.student);
  if (step.request.add.length === 0) return void (byId("said").textContent = "There is nothing to undo.");
  await send(step.request, `Undone for ${row ? describe(row) : step.request.add[0].student}`);
  await refresh();
  const entry = step.entry ?? (row && { key: row.id, row, item: null });
  if (entry) goBackTo(entry);
}

/** @param {boolean} queue */
function showQueue(queue) {
  const id = current?.row.id;
  inQueue = queue;
  search.value = "";
  go(entries().find((entry) => entry.row.id === id));
}

/** @param {boolean} report */
function showReport(report) {
  byId("source").hidden = report;
  byId("report").hidden = !report;
  byId("show-source").setAttribute("aria-pressed", String(!report));
  byId("show-report").setAttribute("aria-pressed", String(report));
}

/** @type {Record<string, () => void>} */
const commands = {
  j: () => move(1),
  k: () => move(-1),
  q: () => showQueue(!inQueue),
  t: () => showReport(byId("report").hidden),
  u: () => void (undoing = undoing.then(undo).catch((error) => complain(`Not undone: ${error.message}`, undefined))),
  r: () => document.getElementById("reason")?.focus(),
  m: () => (markInputs().find((input) => input.value === "") ?? markInputs()[0])?.select(),
  w: () => offerAction("Comment", "comment"),
  e: () => void (shown?.assignment.canExtend && offerAction("Extend the due time", "extend")),
  a: () => void (shown?.assignment.hasPoints && offerAction("Adjust the score", "adjust")),
  s: () => offerAction("Set the score", "score"),
  c: () => {
    const at = chosenLine();
    if (at && shown?.assignment.hasPoints) offerAction(`Comment on ${at.file}, line ${at.line}`, "comment", at);
  },
  o: () => {
    if (shown === null) return;
    const all = shown.student.assignments;
    assignmentName = all[(all.indexOf(shown.assignment) + 1) % all.length].name;
    draw();
  },
  "/": () => search.select(),
  "?": () => /** @type {HTMLDialogElement} */ (byId("keys")).showModal(),
  ArrowDown: () => moveLine(1),
  ArrowUp: () => moveLine(-1),
  PageDown: () => moveLine(20),
  PageUp: () => moveLine(-20),
};

listenToKeys(commands, takeOffer, () => shown === null && current !== undefined);
search.addEventListener("input", () => {
  inQueue = false;
  go(undefined);
});
byId("show-queue").addEventListener("click", () => showQueue(true));
byId("show-everyone").addEventListener("click", () => showQueue(false));
byId("show-source").addEventListener("click", () => showReport(false));
byId("show-report").addEventListener("click", () => showReport(true));
byId("undo").addEventListener("click", commands.u);
byId("help").addEventListener("click", commands["?"]);
addEventListener("beforeunload", (event) => {
  if (isSaving()) event.preventDefault();
});

async function poll() {
  if (!isSaving()) await refresh();
  setTimeout(poll, overview?.files.state === "being_written" ? 400 : 2000);
}
void poll();
