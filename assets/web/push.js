// The page's side of notifications: the subscription, the badge, and a tapped notification's game.

import { isInAppBrowser, isIos, isStandalone } from "./browser.js";
import { send } from "./channel.js";
import { duringGesture } from "./gesture.js";

/** A sandboxed frame throws, and plain HTTP has none. */
function findServiceWorkers() {
  try {
    return "PushManager" in window && "Notification" in window && window === top ? navigator.serviceWorker : null;
  } catch {
    return null;
  }
}

const workers = findServiceWorkers();
/** @type {ServiceWorkerRegistration | null} */
let registration = null;
/** @type {{codes: string[], shown?: string} | null} */
let waitingGames = null;

/** @param {ArrayBuffer} bytes */
const toBase64Url = (bytes) => btoa(String.fromCharCode(...new Uint8Array(bytes))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** @returns {Promise<import("./channel.js").PushState>} */
async function readState() {
  if (!registration) return isIos && isSecureContext && window === top && !isStandalone() && !isInAppBrowser() ? "needs_home_screen" : "unavailable";
  if (Notification.permission === "denied") return "blocked";
  const subscription = await registration.pushManager.getSubscription();
  const key = subscription?.options.applicationServerKey;
  return key ? { on: { key: toBase64Url(key), subscription: subscription.toJSON() } } : "off";
}

async function report() {
  send({ push: await readState().catch(() => /** @type {const} */ ("unavailable")) });
}

async function endSubscription() {
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** @param {Promise<unknown>} change */
function reportAfter(change) {
  change.catch((error) => send({ "push-failed": error.message })).then(report);
}

/** @param {string} key */
async function subscribeNow(key) {
  if ((await Notification.requestPermission()) !== "granted") return;
  // A browser keeps one subscription, which may be for a key that the server no longer has.
  await endSubscription();
  await registration?.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** @param {string} key The server's public key, in base 64 for URLs. */
export function subscribe(key) {
  duringGesture(() => reportAfter(subscribeNow(key)));
}

/** The push service then tells each server that the subscription has gone. */
export function unsubscribe() {
  reportAfter(endSubscription());
}

async function clearWhatIsSeen() {
  if (document.hidden || !waitingGames) return;
  const { codes, shown } = waitingGames;
  const notifications = shown ? await registration?.getNotifications({ tag: shown }) : [];
  for (const notification of notifications ?? []) notification.close();
  await navigator.setAppBadge?.(codes.length);
  if (!registration || Notification.permission !== "granted") return;
  // The service worker adds to these when it shows a notification.
  const cache = await caches.open("selus-badge");
  await cache.put(`${registration.scope}waiting-games`, new Response(JSON.stringify(codes)));
}

/**
 * @param {string[]} codes Their number is shown on the installed game's icon.
 * @param {string} [shown] The code of the game on the screen, whose notification is closed.
 */
export function showWaitingGames(codes, shown) {
  waitingGames = { codes, shown };
  clearWhatIsSeen().catch(() => {});
}

workers?.addEventListener("message", ({ data }) => send({ address: [data, null] }));
workers?.startMessages();
workers?.ready.then((ready) => {
  registration = ready;
  refresh();
});

function refresh() {
  report();
  clearWhatIsSeen().catch(() => {});
}

// The player may have changed the permission in the browser's settings meanwhile.
document.addEventListener("visibilitychange", refresh);
report();
