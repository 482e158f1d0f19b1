// @ts-check
// Which keys are commands. A letter is one even in the field of a mark, so a TA never has to leave that.

import { byId } from "./dom.js";

/**
 * @param {Record<string, () => void>} commands By key.
 * @param {(index: number) => void} takeOffer
 * @param {() => boolean} isLoading Whether a student is wanted, and is not on the screen yet.
 */
export function listenToKeys(commands, takeOffer, isLoading) {
  let lastDropped = -Infinity;

  // Half of a mark must not be taken for the whole: once a key has found nobody on the screen, those that follow
  // it closely are dropped too.
  addEventListener(
    "keydown",
    (event) => {
      const isMarkKey = /^[\d.,]$|^Enter$/.test(event.key) && event.target !== byId("search");
      if (!isMarkKey || (!isLoading() && event.timeStamp - lastDropped > 500)) return;
      lastDropped = event.timeStamp;
      byId("said").textContent = "The student was still loading. Type that again.";
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const field = event.target instanceof HTMLInputElement ? event.target : null;
    const isMark = field?.dataset.mark !== undefined;
    if (field !== null && (event.key === "Escape" || (event.key === "Enter" && !isMark))) return field.blur();
    if (field !== null && !isMark) return;
    // The report scrolls by these keys as any text does.
    if (event.key.length > 1 && byId("source").hidden) return byId("report").focus();
    if (Object.hasOwn(commands, event.key)) commands[event.key]();
    else if (/^[1-9]$/.test(event.key) && field === null && !event.repeat) takeOffer(Number(event.key) - 1);
    else return;
    event.preventDefault();
  });
}
