// Plays the clips that a worker computes. Browsers allow that only after a first input.

import { startWorker } from "./start-worker.js";

const MUSIC_REST_MS = 20_000;
const FADE_SECONDS = 0.5;

/** @type {AudioBuffer[]} The clips that have arrived, by index. */
const clips = [];
/** @type {AudioContext | undefined} */
let context;

let noteGameShown = () => {};
/** @type {Promise<void>} */
const gameShown = new Promise((resolve) => (noteGameShown = resolve));
let isPrepared = false;

let wantedMusic = { clipIndex: 0, gain: 0 };
/** @type {(Voice & { restTimer?: ReturnType<typeof setTimeout> }) | undefined} It is playing, or resting after that. */
let music;

/** @typedef {{ source: AudioBufferSourceNode, volume: GainNode }} Voice */

function resumeContext() {
  if (!globalThis.AudioContext) return;
  context ??= Object.assign(new AudioContext(), { onstatechange: updateMusic });
  context.resume().catch(() => {});
}

for (const type of ["pointerup", "keydown", "click"]) addEventListener(type, resumeContext, true);
document.addEventListener("visibilitychange", updateMusic);

/** @param {MessageEvent<{ index: number, samples: Float32Array, sampleRate: number }>} message */
function receiveClip({ data: { index, samples, sampleRate } }) {
  clips[index] = new AudioBuffer({ length: samples.length, sampleRate });
  clips[index].getChannelData(0).set(samples);
  updateMusic();
}

function computeClips() {
  const worker = startWorker("sound-worker.js");
  worker.onmessage = receiveClip;
  // Or the error would be reported as the page's own.
  worker.onerror = (event) => event.preventDefault();
}

/** The clips wait for this, so that they do not slow the game's start. */
export function allowPreparingSounds() {
  noteGameShown();
}

/** Has the clips computed, once. If that fails, the game is silent. */
export function prepareSounds() {
  if (isPrepared || !globalThis.AudioBuffer) return;
  isPrepared = true;
  gameShown.then(computeClips).catch(() => {});
}

/**
 * @param {number} clipIndex
 * @param {number} gain
 * @param {number} playbackRate
 * @returns {Voice | undefined} Nothing if the clip has not arrived, or the browser does not allow sound yet.
 */
function startVoice(clipIndex, gain, playbackRate) {
  const buffer = clips[clipIndex];
  if (!buffer || context?.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  const volume = new GainNode(context, { gain });
  source.connect(volume).connect(context.destination);
  source.start();
  return { source, volume };
}

/**
 * @param {Voice} voice
 * @param {number} gain
 */
function fadeTo({ volume }, gain) {
  // Five time constants leave less than a hundredth of the difference.
  volume.gain.setTargetAtTime(gain, volume.context.currentTime, FADE_SECONDS / 5);
}

/**
 * A clip that has not arrived is skipped.
 * @param {number} clipIndex
 * @param {number} gain
 * @param {number} rate
 */
export function playSound(clipIndex, gain, rate) {
  startVoice(clipIndex, gain, rate);
}

/**
 * Plays the clip as soon as it can, and again after each rest. A gain of 0 fades it out.
 * @param {number} clipIndex
 * @param {number} gain
 */
export function setMusic(clipIndex, gain) {
  if (clipIndex === wantedMusic.clipIndex && gain === wantedMusic.gain) return;
  if (clipIndex !== wantedMusic.clipIndex) stopMusic();
  wantedMusic = { clipIndex, gain };
  updateMusic();
}

function updateMusic() {
  if (wantedMusic.gain === 0 || document.hidden) stopMusic();
  else if (music) fadeTo(music, wantedMusic.gain);
  else startMusic();
}

function startMusic() {
  music = startVoice(wantedMusic.clipIndex, wantedMusic.gain, 1);
  if (music) music.source.onended = restMusic;
}

function restMusic() {
  if (music) music.restTimer = setTimeout(startMusic, MUSIC_REST_MS);
}

function stopMusic() {
  if (!music) return;
  clearTimeout(music.restTimer);
  fadeTo(music, 0);
  music.source.onended = null;
  music.source.stop(music.source.context.currentTime + FADE_SECONDS);
  music = undefined;
}
