// Hands the game's questions to the AI's worker, one at a time.

import { send } from "./channel.js";
import { fail } from "./curtain.js";
import { startWorker } from "./start-worker.js";
import { startWatchdog } from "./watchdog.js";

// An answer takes a few seconds at most, so a worker that is silent this long is gone.
const PATIENCE_MS = 60_000;
// A search cannot be interrupted. A short one is waited for, which keeps the worker's table, but a
// new worker starts sooner than a long one ends.
const GRACE_MS = 400;

let worker;
let wanted = null;
let running = null;
let stopWatchdog;
let grace = null;
let hasDied = false;

function endQuestion() {
  stopWatchdog?.();
  clearTimeout(grace);
  running = grace = null;
}

function stop() {
  endQuestion();
  worker?.terminate();
  worker = null;
}

function restart() {
  stop();
  askWorker();
}

function died(cause) {
  stop();
  if (wanted?.fallback) {
    const { id, fallback } = wanted;
    wanted = null;
    return send({ answer: [id, JSON.parse(fallback)] });
  }
  // After a second death the page is reloaded: the host may have dropped this release's files.
  fail("worker", cause, hasDied ? undefined : askWorker);
  hasDied = true;
}

function answered({ data: { id, answer, error } }) {
  if (error) return died(error);
  endQuestion();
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
    worker ??= Object.assign(startWorker("worker.js"), {
      onmessage: answered,
      onerror: (event) => died(event.message),
    });
    worker.postMessage((running = wanted));
    stopWatchdog = startWatchdog(PATIENCE_MS, () => died("The worker does not answer."));
  } catch (error) {
    died(error);
  }
}

/**
 * Abandons any earlier question. Its answer, should it still come, is dropped.
 * Nobody waits for a question that has a `fallback`, which answers it if the worker dies.
 */
export function ask(id, question, fallback) {
  wanted = question ? { id, question, fallback } : null;
  if (running) grace ??= setTimeout(restart, GRACE_MS);
  askWorker();
}
