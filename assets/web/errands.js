// The clipboard, the share sheet, and files up and down.

import { send } from "./channel.js";
import { say } from "./curtain.js";
import { openFile } from "./files.js";

const MAX_BYTES = 1 << 20;

function openText(text) {
  send(text.length > MAX_BYTES ? "too-large" : { pasted: text });
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    send("copied");
  } catch {
    prompt(say("copy"), text);
  }
}

/** @param {string} text It goes to the system's share sheet, or else to the clipboard. */
export async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (error.name === "AbortError") send("not-shared");
    // Or else the sheet is open already.
    else if (error.name !== "InvalidStateError") await copy(text);
  }
}

export async function paste() {
  const text = await (async () => navigator.clipboard.readText())().catch(() => prompt(say("paste")));
  if (text !== null) openText(text);
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Kept for good, because a chooser whose input is collected never answers.
const chooser = Object.assign(document.createElement("input"), { type: "file" });
chooser.onchange = () => chooser.files[0] && openFile(chooser.files[0]);

export function upload() {
  chooser.value = "";
  chooser.click();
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
