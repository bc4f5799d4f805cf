// The part of storage.js that the checked scripts use.

/** The names of the saved files. It throws if the browser allows no storage. */
export function storedNames(): string[];
