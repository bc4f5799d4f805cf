// Tells the game where the page's focus has gone, because the game decides what a key presses.

import { send } from "./channel.js";

/** @type {EventTarget | null} */
let pressedElement = null;
/** @type {Element | null} */
let focusedWhenLeft = null;
let isGameFocusing = false;

/** @param {HTMLElement} element */
export function focusForGame(element) {
  isGameFocusing = true;
  element.focus({ preventScroll: true });
  isGameFocusing = false;
}

// It is `mousedown` that moves the focus, and a finger sends it only after `pointerup`.
addEventListener("mousedown", ({ target }) => {
  pressedElement = target;
  setTimeout(() => (pressedElement = null));
});
addEventListener("mouseup", () => (pressedElement = null));
// Coming back to the window focuses the same element again, which would arm a pit that was only clicked.
addEventListener("blur", () => (focusedWhenLeft = document.activeElement));

addEventListener("focusin", ({ target }) => {
  const isChosen = target !== pressedElement && target !== focusedWhenLeft;
  focusedWhenLeft = null;
  const id = target instanceof HTMLElement && target.dataset.id;
  if (id && isChosen && !isGameFocusing) send({ input: { focus: id } });
});
