// Makes a picture or a clip of a part of the game's canvas, with the browser's own encoders.

import { send } from "./channel.js";
import { sendFile } from "./send-file.js";

const PICTURE_PIXELS = 1400;
const CLIP_PIXELS = 900;
const CLIP_BYTES = 3_000_000;
const CLIP_MS = 11_800;
// A clip of the greatest length then takes 2.2 MB, which leaves room for an encoder that overshoots.
const BITS_PER_SECOND = 1_500_000;
// Every chat plays the first, but Firefox records only the last.
const CLIP_TYPES = ["video/mp4;codecs=avc1", "video/webm"];

/** @typedef {ArrayLike<number>} Corners The left, top, right and bottom, in shares of the canvas. */

/** @type {{ copy: HTMLCanvasElement, recorder?: MediaRecorder, file: Promise<File | undefined> } | undefined} */
let clip;

const board = () => /** @type {HTMLCanvasElement} */ (document.querySelector("#board"));

/** @param {Corners} corners */
function inPixels(corners) {
  const { width, height } = board();
  const [left, top, right, bottom] = Array.from(corners, (share, index) => share * (index % 2 ? height : width));
  return { left, top, width: right - left, height: bottom - top };
}

/**
 * A canvas of the area's shape. Video encoders need its sides to be even.
 * @param {Corners} corners
 * @param {number} longestSide
 */
function canvasFor(corners, longestSide) {
  const { width, height } = inPixels(corners);
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const even = (/** @type {number} */ length) => 2 * Math.round((length * scale) / 2);
  return Object.assign(document.createElement("canvas"), { width: even(width), height: even(height) });
}

/**
 * The game asks before it draws its frame, and the browser clears that frame once the task has ended.
 * @param {Corners} corners
 * @param {HTMLCanvasElement} copy
 */
async function copyThisFrame(corners, copy) {
  const { left, top, width, height } = inPixels(corners);
  await undefined;
  const pen = /** @type {CanvasRenderingContext2D} */ (copy.getContext("2d", { alpha: false }));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(board(), left, top, width, height, 0, 0, copy.width, copy.height);
}

/**
 * @param {Corners} corners
 * @param {string} caption
 */
export async function sendPicture(corners, caption) {
  const copy = canvasFor(corners, PICTURE_PIXELS);
  await copyThisFrame(corners, copy);
  copy.toBlob((blob) => blob && sendFile(new File([blob], "selus.jpg", blob), caption), "image/jpeg", 0.9);
}

/** @param {HTMLCanvasElement} copy */
function record(copy) {
  const mimeType = CLIP_TYPES.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
  if (!mimeType) return { copy, file: Promise.resolve(undefined) };
  const recorder = new MediaRecorder(copy.captureStream(30), { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
  const [type] = mimeType.split(";");
  /** @type {Promise<File | undefined>} */
  const file = new Promise((resolve) => {
    recorder.ondataavailable = ({ data }) => {
      const isFit = data.size > 0 && data.size <= CLIP_BYTES;
      resolve(isFit ? new File([data], type.replace("video/", "selus."), { type }) : undefined);
    };
    // A hidden page draws no frames, so the clip would stand still.
    document.addEventListener("visibilitychange", () => resolve(undefined), { once: true });
  });
  recorder.start();
  // A slow frame may make the game late to end the clip.
  setTimeout(() => recorder.stop(), CLIP_MS);
  return { copy, recorder, file };
}

/** @param {Corners} corners */
export async function addClipFrame(corners) {
  const copy = clip?.copy ?? canvasFor(corners, CLIP_PIXELS);
  await copyThisFrame(corners, copy);
  clip ??= record(copy);
}

export async function endClip() {
  const ended = clip;
  ended?.recorder?.stop();
  const file = await ended?.file;
  if (clip === ended) send({ "clip-encoded": file !== undefined });
}

export function dropClip() {
  clip?.recorder?.stop();
  clip = undefined;
}

/** @param {string} caption */
export async function sendClip(caption) {
  const file = await clip?.file;
  if (file) sendFile(file, caption);
}
