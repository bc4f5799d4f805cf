// The service worker's side of notifications: it shows a live game's news, and opens that game.

/**
 * @typedef {object} PushMessage See src/server/push.
 * @property {string} code
 * @property {string} title
 * @property {string} body
 * @property {string} lang
 */

// TypeScript cannot load a service worker's types beside the page's.
/** @typedef {{url: string, postMessage: (fragment: string) => void, focus: () => Promise<unknown>}} WindowClient */
/** @typedef {{data: {json: () => PushMessage}, notification: Notification, waitUntil: (work: Promise<unknown>) => void}} WorkerEvent */
/**
 * @typedef {object} WorkerScope
 * @property {ServiceWorkerRegistration} registration
 * @property {{matchAll: (filter: {type: "window"}) => Promise<WindowClient[]>, openWindow: (url: string) => Promise<unknown>}} clients
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

/** @param {PushMessage} message */
async function showNews({ code, title, body, lang }) {
  // Safari keeps an older notification with the same tag, and others replace it in silence.
  for (const older of await worker.registration.getNotifications({ tag: code })) older.close();
  await worker.registration.showNotification(title, { body, lang, tag: code, icon: "icon-192.png" });
  await addToBadge(code);
}

/** @param {string} code It joins the waiting games that `push.js` last stored. */
async function addToBadge(code) {
  const cache = await caches.open("selus-badge");
  const key = `${worker.registration.scope}waiting-games`;
  const stored = await cache.match(key);
  const codes = new Set((await stored?.json()) ?? []).add(code);
  await cache.put(key, new Response(JSON.stringify([...codes])));
  await navigator.setAppBadge?.(codes.size);
}

/** @param {Notification} notification */
async function openGame(notification) {
  const fragment = `#v=2&live=${notification.tag}`;
  notification.close();
  const [page] = await worker.clients.matchAll({ type: "window" });
  if (!page) return worker.clients.openWindow(worker.registration.scope + fragment);
  page.postMessage(fragment);
  return page.focus();
}

worker.addEventListener("push", (event) => event.waitUntil(showNews(event.data.json())));
worker.addEventListener("notificationclick", (event) => event.waitUntil(openGame(event.notification)));
