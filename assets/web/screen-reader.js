// Tells a screen reader's click from a pointer's.

/** Where the mouse last moved to. */
let mouse = { clientX: NaN, clientY: NaN };
addEventListener("pointermove", (move) => (mouse = move));

// Chrome rounds the centre to a whole pixel, and once more under zoom.
const ROUNDING = 2;

/**
 * Chrome acts out a screen reader's click as a mouse that presses the element's centre with no
 * pressure. Some real mice report none either, but they have moved there first.
 * @param {PointerEvent} press
 */
export function isSimulated({ target, pointerType, pressure, clientX, clientY }) {
  if (!(target instanceof Element) || pointerType !== "mouse" || pressure !== 0) return false;
  if (mouse.clientX === clientX && mouse.clientY === clientY) return false;
  const { left, top, width, height } = target.getBoundingClientRect();
  return Math.max(Math.abs(left + width / 2 - clientX), Math.abs(top + height / 2 - clientY)) <= ROUNDING;
}
