// The clipboard, the share sheet, and files up and down.

import { isWindows } from "./browser.js";
import { send } from "./channel.js";
import { writeClipboard } from "./clipboard.js";
import { say } from "./curtain.js";
import { openFile } from "./files.js";
import { duringGesture } from "./gesture.js";

const MAX_BYTES = 1 << 20;

function openText(text) {
  send(text.length > MAX_BYTES ? "too-large" : { pasted: text });
}

/** @type {string | null} The text of the game's last copy or share. */
let outgoing = null;

/** @param {string} text A share sheet may answer only after the game has sent something else. */
function reportDelivered(text) {
  if (text === outgoing) send("delivered");
}

/** @param {string} text */
async function copyNow(text) {
  if (await writeClipboard(text)) {
    send("copied");
    reportDelivered(text);
  } else if (prompt(say("copy"), text) !== null) {
    // The player has copied it by hand, and pressed OK.
    reportDelivered(text);
  }
}

/** @param {string} text */
async function shareNow(text) {
  try {
    await navigator.share({ text });
    send("shared");
    reportDelivered(text);
  } catch (error) {
    // Unless the sheet was closed, or is open already.
    if (!["AbortError", "InvalidStateError"].includes(error.name)) await copyNow(text);
  }
}

export function copy(text) {
  outgoing = text;
  duringGesture(() => copyNow(text));
}

/** @param {string} text It goes to the system's share sheet, or else to the clipboard. */
export function share(text) {
  // Windows reports success as its sheet opens, whatever the player does with it.
  if (isWindows || !navigator.share) return copy(text);
  outgoing = text;
  duringGesture(() => shareNow(text));
}

export function paste() {
  duringGesture(async () => {
    const text = await (async () => navigator.clipboard.readText())().catch(() => prompt(say("paste")));
    if (text !== null) openText(text);
  });
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  duringGesture(() => Object.assign(document.createElement("a"), { href, download: name }).click());
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Kept for good, because a chooser whose input is collected never answers.
const chooser = Object.assign(document.createElement("input"), { type: "file" });
chooser.onchange = () => chooser.files[0] && openFile(chooser.files[0]);

export function upload() {
  chooser.value = "";
  duringGesture(() => chooser.click());
}

addEventListener("paste", (event) => {
  if (event.target instanceof HTMLInputElement) return;
  const [file] = event.clipboardData.files;
  file ? openFile(file) : openText(event.clipboardData.getData("text"));
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  file ? openFile(file) : openText(event.dataTransfer.getData("text"));
});
