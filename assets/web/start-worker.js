// Starts a Web Worker, in a sandboxed frame too.

/** @param {string} file A module in this folder. */
export function startWorker(file) {
  const script = new URL(file, import.meta.url);
  // A sandboxed frame has no origin of its own, and may start a worker only from a data URL.
  const url = origin === "null" ? `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(script)};`)}` : script;
  return new Worker(url, { type: "module" });
}
