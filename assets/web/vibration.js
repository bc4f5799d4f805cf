// Lets a phone be felt.

/** Desktop browsers have the function too, with nothing behind it. */
export function canVibrate() {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

/**
 * Browsers refuse, and complain, before the first touch.
 * @param {Uint32Array} pulses Milliseconds of vibration and of rest, in turn.
 */
export function vibrate(pulses) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate([...pulses]);
}
