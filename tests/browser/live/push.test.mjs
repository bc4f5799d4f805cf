import assert from "node:assert/strict";
import { test } from "node:test";
import { browser } from "../fixture.mjs";
import { Friend } from "../friends.mjs";
import { hide } from "../hiding.mjs";
import { AFTER_A1_F3, until } from "../page.mjs";
import { PushService, standInForSubscribing } from "./push-service.mjs";
import { Server } from "./server.mjs";

/** Runs in the page, and in the service worker. */
function keepBadge() {
  navigator.setAppBadge = async (count) => void (globalThis.badge = count);
}

/** Runs in the service worker. No tool can tap a notification, and only a real tap may focus a page. */
async function tapNotification() {
  const [notification] = await globalThis.registration.getNotifications();
  const event = new globalThis.NotificationEvent("notificationclick", { notification });
  event.waitUntil = (work) => work.catch(() => {});
  dispatchEvent(event);
}

/**
 * Has Chromium give the page's service worker a real push event.
 * @param {Friend} friend
 * @param {string} data
 */
async function deliver({ page }, data) {
  const session = await page.context().newCDPSession(page);
  const listed = new Promise((found) => session.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && found(first)));
  await session.send("ServiceWorker.enable");
  const { registrationId } = await listed;
  await session.send("ServiceWorker.deliverPushMessage", { origin: new URL(page.url()).origin, registrationId, data });
}

test("a player who is away is notified, the next notification replaces that one, and a tap opens the game", async (t) => {
  const service = await PushService.open(t);
  const server = await Server.open(t, service);
  const ann = await Friend.arrive(t, browser, server.url, { serviceWorkers: "allow", permissions: ["notifications"] });
  await ann.page.evaluate(() => navigator.serviceWorker.ready);
  await ann.page.evaluate(standInForSubscribing, service.subscription);
  await ann.page.evaluate(keepBadge);
  const [worker] = ann.page.context().serviceWorkers();
  await worker.evaluate(keepBadge);
  const shown = () => worker.evaluate(async () => (await globalThis.registration.getNotifications()).map(({ title, body }) => `${title}: ${body}`).join());

  const invite = await ann.invite("Ann");
  await ann.choose("Notify me when they join");
  await until("the subscription", () => server.requests.some(({ url }) => url.endsWith("/subscribe")));
  await ann.choose("Close");
  await ann.move("a1");
  await ann.choose("Menu", "Home");
  await ann.page.evaluate(hide);

  const bob = await Friend.arrive(t, browser, invite);
  await bob.join("<b>Bob");
  await deliver(ann, await until("the first push", () => service.messages[0]));
  await until("the first notification", async () => (await shown()) === "<b>Bob: Has joined your game.");
  await bob.move("f3");
  await deliver(ann, await until("the second push", () => service.messages[1]));
  await until("the second notification", async () => (await shown()) === "<b>Bob: It’s your turn.");
  assert.equal(await worker.evaluate(() => globalThis.badge), 1);

  await worker.evaluate(tapNotification);
  await ann.page.evaluate(() => globalThis.show());
  await ann.reaches(AFTER_A1_F3);
  assert.equal(await shown(), "");
  await until("the badge", () => ann.page.evaluate(() => globalThis.badge === 1));
  await deliver(ann, service.messages[1].replace(invite.split("/").pop(), "7KQ2M9XD"));
  await until("another game on the badge", () => worker.evaluate(() => globalThis.badge === 2));
  await ann.move("f1");
  await until("no badge", () => ann.page.evaluate(() => globalThis.badge === 0));
  await ann.choose("Menu", "Notify me of my turn");
  await until("the end of the subscription", () => ann.page.evaluate(() => !localStorage.pushKey));
  assert.deepEqual([service.messages.length, ann.complaints], [2, []]);
});
