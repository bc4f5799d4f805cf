// The AI, off the page's thread.

import init, { answer } from "./ai.js";

// As bytes, because not every host knows the type that streaming needs.
async function download() {
  const response = await fetch(new URL("ai_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`ai_bg.wasm: ${response.status}`);
  return response.arrayBuffer();
}

const ready = init({ module_or_path: download() });

onmessage = async ({ data: { id, question } }) => {
  try {
    await ready;
    postMessage({ id, answer: answer(question) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
};
