// Hands the game's questions to the AI's worker, one at a time.

import { send } from "./channel.js";
import { fail } from "./curtain.js";
import { startWatchdog } from "./watchdog.js";

// An answer takes a few seconds at most, so a worker that is silent this long is gone.
const PATIENCE_MS = 60_000;

let worker;
let wanted = null;
let running = null;
let stopWatchdog;
let hasDied = false;

function stop() {
  stopWatchdog?.();
  worker?.terminate();
  worker = running = null;
}

function died(cause) {
  stop();
  // After a second death the page is reloaded: the host may have dropped this release's files.
  fail("worker", cause, hasDied ? undefined : askWorker);
  hasDied = true;
}

function answered({ data: { id, answer, error } }) {
  if (error) return died(error);
  stopWatchdog();
  running = null;
  hasDied = false;
  if (wanted?.id === id) {
    wanted = null;
    send({ answer: [id, JSON.parse(answer)] });
  }
  askWorker();
}

function askWorker() {
  if (running || !wanted) return;
  try {
    worker ??= Object.assign(new Worker(new URL("worker.js", import.meta.url), { type: "module" }), {
      onmessage: answered,
      onerror: (event) => died(event.message),
    });
    worker.postMessage((running = { ...wanted, since: performance.now() }));
    stopWatchdog = startWatchdog(PATIENCE_MS, () => died("The worker does not answer."));
  } catch (error) {
    died(error);
  }
}

/** Abandons any earlier question. Its answer, should it still come, is dropped. */
export function ask(id, question) {
  wanted = question ? { id, question } : null;
  // A search cannot be interrupted, and a new worker starts sooner than a long one ends.
  if (running && performance.now() - running.since > 200) stop();
  askWorker();
}
