// Draws the files of assets/pictures, each of which is fetched when the game first shows it.

/**
 * @param {string} path
 * @returns {Promise<HTMLImageElement | ImageBitmap>}
 */
async function decode(path) {
  const file = await (await fetch(new URL(`pictures/${path}`, import.meta.url))).blob();
  // A bitmap is decoded off the page's thread, but cannot be made from SVG.
  if (!path.endsWith(".svg")) return createImageBitmap(file);
  const image = new Image();
  // A host may not know the type, without which no browser shows the file.
  image.src = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/**
 * @param {string} path
 * @param {number} width
 * @param {number} height
 * @param {(rgba?: Uint8Array) => void} then Is given rows of straight-alpha RGBA, or nothing if the file cannot be fetched.
 */
export async function drawPicture(path, width, height, then) {
  const image = await decode(path).catch(() => null);
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
  if (!image || !pen) return then();
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(image, 0, 0, width, height);
  then(new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer));
}
