// What the benchmark puts in the page. It knows nothing of a release but its documented elements.

/**
 * @typedef {object} Probe
 * @property {number} frames How many were drawn.
 * @property {number} drawnAt When the last one was.
 * @property {number} [playableAt] When a pit could first be played.
 * @property {number} [pictureAt] When a picture that fills half the window's width was first shown.
 * @property {{ question: string, ms: number }[]} answers The worker's, in order.
 */

/** Runs in the page before the game, and keeps a {@link Probe} in `globalThis.probe`. */
export function installProbe() {
  const probe = (globalThis.probe = { frames: 0, drawnAt: 0, answers: [] });

  // With no GPU, drawing would take the processor from the page.
  let isCounted = false;
  for (const name of ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"]) {
    WebGL2RenderingContext.prototype[name] = () => {
      if (isCounted) return;
      isCounted = true;
      queueMicrotask(() => (isCounted = false));
      probe.frames++;
      probe.drawnAt = performance.now();
    };
  }
  for (const name of ["clear", "clearBufferfv", "clearBufferfi", "blitFramebuffer"]) WebGL2RenderingContext.prototype[name] = () => {};

  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const asked = performance.now();
    const note = () => probe.answers.push({ question: message.question, ms: performance.now() - asked });
    this.addEventListener("message", note, { once: true });
    post.call(this, message);
  };

  new PerformanceObserver((list) => {
    const picture = list.getEntries().find(({ url, element }) => url && element?.width > innerWidth / 2);
    probe.pictureAt ??= picture?.startTime;
  }).observe({ type: "largest-contentful-paint" });

  const watcher = new MutationObserver(() => {
    if (!document.querySelector('button[data-pit][aria-disabled="false"]')) return;
    probe.playableAt = performance.now();
    watcher.disconnect();
  });
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
}
