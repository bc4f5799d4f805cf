// Computes every clip off the page's thread, hands each to the page, and ends.

import { clipSamples, sampleRate } from "./ai.js";
import { loadWasm } from "./worker-wasm.js";

function sendClips() {
  for (let index = 0, samples; (samples = clipSamples(index)); index++) {
    postMessage({ index, samples, sampleRate: sampleRate() }, { transfer: [samples.buffer] });
  }
}

// The game is silent if this fails, which is not worth a message.
loadWasm().then(sendClips).then(() => close(), () => close());
