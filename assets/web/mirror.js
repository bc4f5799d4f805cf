// Keeps a real element over each control and text of the game, for screen readers and the keyboard.

import { setLanguage } from "./curtain.js";
import { focusForGame } from "./focus.js";
import { setCanGoBack } from "./history.js";

const TAGS = { text: "p", heading: "h1", alert: "p", button: "button", field: "input" };

const main = document.querySelector("main");
const layer = document.getElementById("mirror");
// One region for good: a live region that is replaced announces nothing.
const status = layer.querySelector("[role=status]");
let elements = new Map();
let lastFocus = null;

function create(kind) {
  return Object.assign(document.createElement(TAGS[kind]), { kind });
}

function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function update(element, item) {
  const [left, top, width, height] = item.rect.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  element.dataset.id = item.id;
  element.classList.toggle("covered", !item.reachable);
  if (item.kind === "field") {
    setAttribute(element, "aria-label", item.text);
    element.maxLength = item.longest;
    if (element !== document.activeElement) element.value = item.value;
    return;
  }
  setText(element, item.text);
  if (item.kind === "alert") setAttribute(element, "role", "alert");
  if (item.kind !== "button") return;
  const usable = item.enabled && item.reachable;
  setAttribute(element, "aria-label", item.text);
  setAttribute(element, "aria-disabled", !usable);
  setAttribute(element, "aria-pressed", item.pressed);
  setAttribute(element, "tabindex", usable ? 0 : -1);
  setAttribute(element, "data-pit", item.pit);
}

export function mirror(json) {
  const page = JSON.parse(json);
  const shown = page.items.filter((item) => item.reachable || item.pit || item.kind === "status");
  const previous = elements;
  elements = new Map(shown.filter((item) => item.kind !== "status").map((item) => {
    // The game reuses an id for whatever takes a place, which may need another element.
    const kept = previous.get(item.id);
    return [item.id, kept?.kind === item.kind ? kept : create(item.kind)];
  }));
  for (const [id, element] of previous) if (elements.get(id) !== element) element.remove();
  if (!shown.some((item) => item.kind === "status")) setText(status, "");

  // Only what is new or out of order is moved, because moving an element takes its focus.
  let next = status.nextSibling;
  for (const item of shown) {
    const element = elements.get(item.id) ?? status;
    update(element, item);
    if (element === next) next = next.nextSibling;
    else if (element !== status) layer.insertBefore(element, next);
  }

  const focused = elements.get(page.focus);
  if (focused && page.focus !== lastFocus) focusForGame(focused);
  lastFocus = page.focus;
  setAttribute(main, "data-position", page.position);
  setLanguage(page.language);
  setCanGoBack(page.can_go_back);
}
