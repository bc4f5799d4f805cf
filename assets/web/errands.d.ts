// The part of errands.js that the checked scripts use.

export function copy(text: string): void;
export function download(name: string, contents: string | Blob): void;
