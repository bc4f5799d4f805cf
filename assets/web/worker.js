// The AI, off the page's thread.

import init, { answer } from "./ai.js";

// As bytes, because not every host knows the type that streaming needs.
async function download(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response.arrayBuffer();
}

// Safari before 16.4 has no vector instructions.
const ready = download("ai_bg.wasm")
  .then((bytes) => (WebAssembly.validate(bytes) ? bytes : download("ai_plain.wasm")))
  .then((bytes) => init({ module_or_path: bytes }));

onmessage = async ({ data: { id, question } }) => {
  try {
    await ready;
    postMessage({ id, answer: answer(question) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
};
