// The game's calls to a server. See src/live/call.rs.

import { send } from "./channel.js";

/**
 * @typedef {object} Call
 * @property {string} url
 * @property {string | null} token
 * @property {string | null} body
 * @property {number} seconds
 * @property {{url: string, seen: number} | null} while_hidden
 */

/** @typedef {[status: number, body: string] | null} Answer */

const BETWEEN_GLANCES_MS = 60_000;
const NEWS_MARK = "● ";

/** @type {Map<number, AbortController>} */
const calls = new Map();

/**
 * @param {Call} call
 * @param {AbortSignal} hungUp
 * @returns {Promise<Answer>}
 */
async function request({ url, token, body, seconds }, hungUp) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, seconds * 1000);
  hungUp.addEventListener("abort", abort);
  /** @type {Record<string, string>} */
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  if (body) headers["Content-Type"] = "application/json";
  try {
    const method = body ? "POST" : "GET";
    const response = await fetch(url, { method, headers, body, cache: "no-store", signal: attempt.signal });
    return [response.status, await response.text()];
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    hungUp.removeEventListener("abort", abort);
  }
}

/**
 * @param {Answer} answer
 * @param {number} seen
 */
function isNews(answer, seen) {
  try {
    // To ask on for a game that is gone would use up this address's wrong codes.
    return answer !== null && [200, 404].includes(answer[0]) && JSON.parse(answer[1]).version !== seen;
  } catch {
    return false;
  }
}

/**
 * A hidden page draws no frames, so the game cannot ask again. Nor should it hold a poll open, as a
 * host gets only six connections. It glances until there is news, and then marks its tab.
 * @param {Call} call
 * @param {AbortSignal} hungUp
 */
async function converse(call, hungUp) {
  const glance = call.while_hidden;
  if (!glance) return request(call, hungUp);
  let answer = document.hidden ? null : await request(call, hungUp);
  while (document.hidden && !isNews(answer, glance.seen)) {
    await new Promise((passed) => setTimeout(passed, BETWEEN_GLANCES_MS));
    if (hungUp.aborted) return null;
    answer = await request({ ...call, url: glance.url }, hungUp);
  }
  if (document.hidden && !document.title.startsWith(NEWS_MARK)) document.title = NEWS_MARK + document.title;
  return answer;
}

/**
 * @param {number} id
 * @param {string} json A {@link Call}.
 */
export async function call(id, json) {
  const line = new AbortController();
  calls.set(id, line);
  const answer = await converse(JSON.parse(json), line.signal);
  if (calls.delete(id)) send({ heard: [id, answer] });
}

/** @param {number} id */
export function hangUp(id) {
  calls.get(id)?.abort();
  calls.delete(id);
}

function reconnect() {
  if (document.hidden) return;
  document.title = document.title.replace(NEWS_MARK, "");
  send("reconnect");
}

document.addEventListener("visibilitychange", reconnect);
for (const type of ["online", "offline", "pageshow"]) addEventListener(type, reconnect);
