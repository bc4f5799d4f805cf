// Hands a picture or a clip to the share sheet, or else downloads it and copies its caption.

import { isWindows } from "./browser.js";
import { send } from "./channel.js";
import { writeClipboard } from "./clipboard.js";
import { copy, download } from "./errands.js";
import { duringGesture } from "./gesture.js";

/**
 * @param {File} file
 * @param {string} caption
 */
async function save(file, caption) {
  download(file.name, file);
  if (await writeClipboard(caption)) send("saved-with-link");
  else copy(caption);
}

/**
 * @param {File} file
 * @param {string} caption
 */
export function sendFile(file, caption) {
  const message = { files: [file], text: caption };
  // The sheet of Windows offers few apps that take a file.
  const canShare = !isWindows && navigator.canShare?.(message);
  duringGesture(async () => {
    if (!canShare) return save(file, caption);
    try {
      await navigator.share(message);
    } catch (error) {
      const isClosedOrBusy = ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name);
      if (!isClosedOrBusy) await save(file, caption);
    }
  });
}
