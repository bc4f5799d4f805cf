// What the benchmark puts in the page. It knows nothing of a release but its documented elements.

/**
 * @typedef {object} Probe
 * @property {number} frames How many were drawn.
 * @property {number} drawnAt When the last one was.
 * @property {number} [playableAt] When a pit could first be played.
 * @property {number} [pictureAt] When a picture that fills half the window's width was first shown.
 * @property {number} [answerMs] From the last press or link until the worker had a move.
 */

/** Runs in the page before the game, and keeps a {@link Probe} in `globalThis.probe`. */
export function installProbe() {
  const probe = (globalThis.probe = { frames: 0, drawnAt: 0 });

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

  let askedAt;
  for (const type of ["pointerup", "click", "hashchange"]) addEventListener(type, () => (askedAt = performance.now()), true);
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const note = () => (probe.answerMs = performance.now() - askedAt);
    if (/^\{"Move"/.test(message.question)) this.addEventListener("message", note, { once: true });
    post.call(this, message);
  };

  new PerformanceObserver((list) => {
    const picture = list.getEntries().find(({ url, element }) => url && element?.width > innerWidth / 2);
    probe.pictureAt ??= picture?.startTime;
  }).observe({ type: "largest-contentful-paint" });

  // Bevy's picture is whole at its third frame.
  const watcher = setInterval(() => {
    if (probe.frames < 3 || !document.querySelector('button[data-pit][aria-disabled="false"]')) return;
    probe.playableAt = performance.now();
    clearInterval(watcher);
  }, 10);
}
