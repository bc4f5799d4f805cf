// Tells the game when another tab has changed its saves.

import { send } from "./channel.js";

// One move writes several keys, and an import writes thousands.
const GATHER_MS = 100;

let isGathering = false;

function report() {
  if (isGathering) return;
  isGathering = true;
  setTimeout(() => {
    isGathering = false;
    send("stored-elsewhere");
  }, GATHER_MS);
}

/** @param {string} prefix What our keys begin with. */
export function watchOtherTabs(prefix) {
  // No key means that everything was cleared.
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(prefix)) && report());
  // A page that Back or Forward revives has heard nothing while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && report());
}
