// Fetches the data files that are no part of the first download.

/**
 * @param {string} name
 * @param {(text: string | undefined) => void} then Is given no text if the file cannot be fetched.
 */
export async function fetchData(name, then) {
  const text = fetch(new URL(name, import.meta.url)).then((response) => (response.ok ? response.text() : undefined));
  then(await text.catch(() => undefined));
}
