// The part of curtain.js that the checked scripts use.

/** One of the page's own texts, in the player's language. */
export function say(key: string): string;
