// The AI, off the page's thread.

import { answer } from "./ai.js";
import { loadWasm } from "./worker-wasm.js";

const ready = loadWasm();

onmessage = async ({ data: { id, question } }) => {
  try {
    await ready;
    postMessage({ id, answer: answer(question) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
};
