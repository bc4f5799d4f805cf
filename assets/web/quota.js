// Copes with storage that is full.

const FULL = ["QuotaExceededError", "QUOTA_EXCEEDED_ERR", "NS_ERROR_DOM_QUOTA_REACHED", "NS_ERROR_FILE_NO_DEVICE_SPACE"];

/**
 * An error's name, with one name for full storage in every browser.
 * @param {Error} error
 */
export const nameOf = ({ name }) => (FULL.includes(name) ? "QuotaExceededError" : name);

/**
 * Moves an item, with no need of room for two copies. If it throws, nothing has changed.
 * @param {Storage} storage
 * @param {string} from
 * @param {string} to
 */
export function moveItem(storage, from, to) {
  const [text, replaced] = [storage.getItem(from), storage.getItem(to)];
  if (text === null) throw new DOMException(from, "NotFoundError");
  if (from === to) return;
  // Once the new key has its room, the text is sure to fit in the room that it leaves.
  storage.setItem(to, "");
  storage.removeItem(from);
  try {
    storage.setItem(to, text);
  } catch (error) {
    storage.removeItem(to);
    storage.setItem(from, text);
    if (replaced !== null) storage.setItem(to, replaced);
    throw error;
  }
}
