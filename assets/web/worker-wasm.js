// Loads the WebAssembly that both workers run.

import init from "./ai.js";

/**
 * As bytes, because not every host knows the type that streaming needs.
 * @param {string} file
 */
async function download(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response.arrayBuffer();
}

export async function loadWasm() {
  const fast = await download("ai_bg.wasm");
  // Safari before 16.4 has no vector instructions.
  await init({ module_or_path: WebAssembly.validate(fast) ? fast : await download("ai_plain.wasm") });
}
