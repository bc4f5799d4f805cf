// The types of channel.js, for the scripts that are checked. See `Event` in src/game/platform/web.

type PageEvent =
  | "back"
  | "fonts-loaded"
  | "opened"
  | "stored-elsewhere"
  | "too-large"
  | { address: [fragment: string, save: string | null] }
  | { failed: string }
  | { input: { focus: string } }
  | { "storage-kept": boolean };

export function send(event: PageEvent): void;
