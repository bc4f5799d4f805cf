// What the page tells the game. The game itself is not started, so these take a moment each.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { newProfile } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { until } from "./page.mjs";
import { DIST } from "./site.mjs";

const RELEASE = readdirSync(DIST).find((name) => /^r\d+$/.test(name));

const IOS = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const SAFARI = `${IOS} Version/17.5 Mobile/15E148 Safari/604.1`;
const IOS_WEB_VIEW = `${IOS} Mobile/15E148`;
const chrome = (system) => `Mozilla/5.0 (${system}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36`;

/** Stands in for the script that starts the game. */
const LISTEN = `import { host } from "./host.js";
  globalThis.events = [];
  host.listen((json) => events.push(JSON.parse(json)));
  globalThis.host = host;`;

/**
 * @param {import("node:test").TestContext} t
 * @param {{userAgent?: string, query?: string, navigator?: object}} device
 */
async function openPage(t, { userAgent, query = "", navigator = {} } = {}) {
  const profile = await newProfile(browser, { userAgent });
  t.after(() => profile.close());
  await profile.route(`**/${RELEASE}/start.js`, (route) => route.fulfill({ contentType: "text/javascript", body: LISTEN }));
  await profile.addInitScript((fields) => {
    for (const [name, value] of Object.entries(fields)) Object.defineProperty(globalThis.navigator, name, { value });
    globalThis.navigator.storage.persisted = globalThis.navigator.storage.persist = async () => true;
  }, navigator);
  const page = await profile.newPage();
  await page.goto(site.url + query);
  const events = () => page.evaluate(() => globalThis.events);
  const latest = async (kind) => (await until(kind, async () => (await events()).findLast((event) => event[kind] !== undefined)))[kind];
  return { page, events, latest };
}

/**
 * Runs in the page: shares a text, and gives what the game is told.
 * @param {{sheet?: string, clipboard?: boolean, selection?: boolean, typed?: string}} device `sheet` is an error's name, or "sent".
 */
async function shareOn({ sheet, clipboard, selection = false, typed = null }) {
  const settle = async (works, name) => works || Promise.reject(new DOMException("", name));
  navigator.share = sheet && (() => settle(sheet === "sent", sheet));
  navigator.clipboard.writeText = () => settle(clipboard, "NotAllowedError");
  document.execCommand = () => selection;
  globalThis.prompt = () => typed;
  globalThis.events.length = 0;
  globalThis.host.share("a turn");
  // Timers run in order, so the errand is over by then.
  await new Promise((done) => setTimeout(done, 150));
  return globalThis.events.filter((event) => typeof event === "string");
}

test("a text counts as delivered only once it has left", async (t) => {
  const { page } = await openPage(t, { userAgent: SAFARI });
  for (const [device, expected] of [
    [{ sheet: "sent" }, ["shared", "delivered"]],
    [{ sheet: "AbortError", clipboard: true }, []],
    [{ sheet: "NotAllowedError", clipboard: true }, ["copied", "delivered"]],
    [{ selection: true }, ["copied", "delivered"]],
    [{ typed: "a turn" }, ["delivered"]],
    [{}, []],
  ]) {
    assert.deepEqual(await page.evaluate(shareOn, device), expected, JSON.stringify(device));
  }
  const windows = await openPage(t, { userAgent: chrome("Windows NT 10.0; Win64; x64") });
  assert.deepEqual(await windows.page.evaluate(shareOn, { sheet: "sent", clipboard: true }), ["copied", "delivered"]);
});

test("neither links nor the address keep a query", async (t) => {
  const { page, latest } = await openPage(t, { query: "?fbclid=abc#v=1&moves=a1" });
  assert.equal(await page.evaluate(() => globalThis.host.site()), site.url);
  assert.equal(page.url(), `${site.url}#v=1&moves=a1`);
  assert.deepEqual(await latest("address"), ["#v=1&moves=a1", null]);
});

test("the game knows how it is installed, whether its storage is kept, and when it is inside an app", async (t) => {
  const vendor = "Apple Computer, Inc.";
  for (const [device, ...expected] of [
    [{ userAgent: SAFARI, navigator: { vendor } }, "from-share-menu", false, false],
    [{ userAgent: IOS_WEB_VIEW, navigator: { vendor, standalone: true } }, "unavailable", true, false],
    [{ userAgent: IOS_WEB_VIEW, navigator: { vendor } }, "unavailable", false, true],
    [{ userAgent: chrome("Linux; Android 14; Pixel 8; wv") }, "unavailable", true, true],
    [{ userAgent: chrome("Linux; Android 10; K") }, "unavailable", true, false],
  ]) {
    const { page, latest } = await openPage(t, device);
    const isInApp = await page.evaluate(() => globalThis.host.isInAppBrowser());
    assert.deepEqual([await latest("install"), await latest("storage-kept"), isInApp], expected, JSON.stringify(device));
  }
});

test("the browser's offer to install is used once", async (t) => {
  const { page, latest } = await openPage(t);
  await page.evaluate(() => {
    const prompt = async () => (globalThis.isPrompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  assert.equal(await latest("install"), "by-dialog");
  await page.evaluate(() => globalThis.host.install());
  await page.waitForFunction(() => globalThis.isPrompted);
  assert.equal(await latest("install"), "unavailable");
});

test("a key with Alt, AltGr or Super is not the game's, and a comma is no letter", async (t) => {
  const { page, events } = await openPage(t, { userAgent: chrome("X11; Linux x86_64") });
  await page.evaluate(() => {
    globalThis.host.raise();
    for (const key of [
      { key: "h", code: "KeyH", altKey: true },
      { key: "ż", code: "KeyZ", modifierAltGraph: true },
      { key: "s", code: "KeyS", metaKey: true },
      { key: ",", code: "KeyM" },
      { key: "р", code: "KeyH" },
    ]) {
      dispatchEvent(new KeyboardEvent("keydown", key));
    }
  });
  const keys = (await events()).flatMap((event) => event.input?.key?.key ?? []);
  assert.deepEqual(keys, ["other", { letter: "h" }]);
});
