// Offers Play on a phone's loading screen at a first visit, and passes a press on to the game once that runs.

import { say } from "./curtain.js";
import { storedNames } from "./storage.js";

const curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));
const play = /** @type {HTMLButtonElement} */ (document.getElementById("play"));
let wasPressed = false;

/** A link or a saved game decides for itself what comes first. */
function isFirstVisit() {
  try {
    return location.hash === "" && storedNames().length === 0;
  } catch {
    return false;
  }
}

// Only on an upright screen does the game's Play take this one's place, so that a late press is not lost.
if (isFirstVisit() && matchMedia("(orientation: portrait)").matches) {
  play.textContent = say("play");
  curtain.classList.add("offers-play");
  play.onclick = () => {
    wasPressed = true;
    curtain.classList.remove("offers-play");
  };
}

/** Presses the game's own Play, if the player has pressed this one. */
export function passOnPlay() {
  if (!wasPressed) return;
  const buttons = [...document.querySelectorAll("button[data-id]")];
  /** @type {HTMLElement | undefined} */ (buttons.find((button) => button.textContent === say("play")))?.click();
}
