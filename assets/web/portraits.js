// Draws the rivals' portraits, each of which is fetched when the game first shows it.

/**
 * @param {string} name
 * @param {number} pixels The height. The three moods lie side by side.
 * @param {(rgba: Uint8Array) => void} then Is given rows of straight-alpha RGBA.
 */
export async function drawPortrait(name, pixels, then) {
  const image = new Image();
  try {
    const response = await fetch(new URL(`portraits/${name}.svg`, import.meta.url));
    // A host may not know the type, without which no browser shows the file.
    image.src = URL.createObjectURL(new Blob([await response.text()], { type: "image/svg+xml" }));
    await image.decode();
  } catch {
    // The game is as good with a dark disc for a face.
    return;
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: 3 * pixels, height: pixels });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return;
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  then(new Uint8Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer));
}
