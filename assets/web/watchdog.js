// A timer that counts only the time for which the page runs and is in sight.

const TICK_MS = 1000;

/**
 * Counts ticks and not the clock: a page that was frozen for an hour wakes to a single tick.
 * @param {number} patienceMs
 * @param {() => void} bark
 * @returns {() => void} Calls the watchdog off.
 */
export function startWatchdog(patienceMs, bark) {
  let waitedMs = 0;
  const ticker = setInterval(() => {
    if (!document.hidden) waitedMs += TICK_MS;
    if (waitedMs < patienceMs) return;
    clearInterval(ticker);
    bark();
  }, TICK_MS);
  return () => clearInterval(ticker);
}
