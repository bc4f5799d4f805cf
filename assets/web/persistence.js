// Asks the browser not to clear our storage, and tells the game whether it may.

import { send } from "./channel.js";

/** @param {"persisted" | "persist"} question */
async function report(question) {
  let isKept = false;
  try {
    isKept = await navigator.storage[question]();
  } catch {
    // Old browsers, plain HTTP and sandboxed frames cannot be asked.
  }
  send({ "storage-kept": isKept });
}

const firstReport = report("persisted");

export function keepStorage() {
  // In turn, so that the newer answer is the last.
  firstReport.then(() => report("persist"));
}
