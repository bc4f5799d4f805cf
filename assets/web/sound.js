// Plays the samples that the game synthesises. Browsers allow that only after a first input.

const buffers = new Map();
let context;

for (const type of ["pointerup", "keydown", "click"]) {
  addEventListener(type, () => globalThis.AudioContext && (context ??= new AudioContext()).resume().catch(() => {}), true);
}

export function addSound(id, samples, sampleRate) {
  if (!globalThis.AudioBuffer) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  buffers.set(id, buffer);
}

export function playSound(id, gain, playbackRate) {
  if (context?.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer: buffers.get(id), playbackRate });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}
