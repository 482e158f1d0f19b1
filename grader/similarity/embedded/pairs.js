// @ts-check
"use strict";

/**
 * Scrolls the other pane until the line's twin is level with it.
 * @param {Event} event
 */
function showTwin(event) {
  const line = event.target;
  if (!(line instanceof HTMLElement) || line.dataset.twin === undefined) return;
  const twin = document.getElementById(line.dataset.twin);
  if (twin === null) return;
  for (const old of document.querySelectorAll(".chosen")) old.classList.remove("chosen");
  line.classList.add("chosen");
  twin.classList.add("chosen");
  twin.closest(".pane")?.scrollBy(0, twin.getBoundingClientRect().top - line.getBoundingClientRect().top);
}

addEventListener("click", showTwin);
addEventListener("focusin", showTwin);
