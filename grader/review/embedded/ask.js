// @ts-check
// The one dialog: for a value, a reason or a comment, with earlier ones offered again.

import { button, byId, element, matches } from "./dom.js";

/** @type {Record<string, string | undefined>} */
const questions = {
  adjust: "Points to add, such as 2, -5 or -10%",
  score: "The final score, in place of all the arithmetic",
  extend: "A length such as 2 days, or a time such as 2026-03-10 23:59",
  submitted_at: "When it was handed in, such as 2026-03-08 09:30",
  row: "The id in the sheet, or several with commas between",
};

/**
 * Lists the phrases that match what is typed. The arrow keys put one in the field.
 * @param {HTMLTextAreaElement} field
 * @param {string[]} phrases
 * @returns {HTMLElement}
 */
function phraseList(field, phrases) {
  const list = element("div.phrases", {});
  let chosen = -1;
  const show = () => {
    const fitting = phrases.filter((phrase) => matches(phrase, field.value)).slice(0, 8);
    /** @type {(phrase: string) => void} */
    const use = (phrase) => {
      field.value = phrase;
      field.form?.requestSubmit();
    };
    list.replaceChildren(...fitting.map((phrase) => button("button", () => use(phrase), phrase)));
    chosen = -1;
  };
  field.addEventListener("input", show);
  field.addEventListener("keydown", (event) => {
    const count = list.children.length;
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      field.form?.requestSubmit();
    } else if ((event.key === "ArrowDown" || event.key === "ArrowUp") && count > 0) {
      list.children[chosen]?.removeAttribute("aria-current");
      chosen = event.key === "ArrowDown" ? (chosen + 1) % count : (Math.max(chosen, 0) + count - 1) % count;
      list.children[chosen].setAttribute("aria-current", "true");
      field.value = list.children[chosen].textContent ?? "";
    } else {
      return;
    }
    event.preventDefault();
  });
  show();
  return list;
}

/**
 * Completes an offer. The dialog stays open, with the message, if `submit` fails.
 * @param {import("./api.js").Offer} offer
 * @param {string[]} phrases
 * @param {(fields: import("./api.js").Fields) => Promise<void>} submit
 */
export function ask(offer, phrases, submit) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("ask"));
  const isComment = offer.asks === "comment";
  const value = /** @type {HTMLInputElement} */ (element("input", { name: "value", autocomplete: "off", required: "" }));
  const text = /** @type {HTMLTextAreaElement} */ (element("textarea", { name: "text", rows: "2" }));
  value.value = offer.fields[offer.asks] ?? "";
  text.value = offer.reason;
  text.required = isComment || offer.needsReason;
  const problem = element("p.bad", { role: "alert" });
  const form = element("form", {}, element("h2", {}, offer.label));
  const asksValue = offer.asks !== "" && !isComment;
  if (asksValue) form.append(element("label", {}, questions[offer.asks] ?? offer.asks, value));
  const label = isComment ? "The student will read this" : `The reason, which the student will read${text.required ? "" : " (optional)"}`;
  form.append(element("label", {}, label, text), phraseList(text, phrases), problem);
  form.append(element("div.actions", {}, element("button", {}, "Save"), button("button", () => dialog.close(), "Cancel")));
  value.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || text.validity.valid) return;
    event.preventDefault();
    text.focus();
  });
  let sending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    const fields = { ...offer.fields };
    if (asksValue) fields[offer.asks] = value.value.trim();
    if (text.value.trim() !== "") fields[isComment ? "comment" : "reason"] = text.value.trim();
    sending = true;
    try {
      await submit(fields);
      dialog.close();
    } catch (error) {
      problem.textContent = `Not saved: ${/** @type {Error} */ (error).message}`;
    }
    sending = false;
  });
  dialog.replaceChildren(form);
  dialog.showModal();
  (asksValue ? value : text).select();
}
