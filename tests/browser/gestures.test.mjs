import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { Game, until } from "./page.mjs";

/**
 * Runs in the page before the game. As in Safari, a gesture lasts for its own event, and for the timers
 * of up to a second that are set during it. Each attempt at what needs one is noted.
 */
function actAsSafari() {
  // A frame that is drawn in software may take a second, so the page's timers run this much slower.
  const SLOWNESS = 8;
  let isInGestureTimer = false;
  const isGestureEvent = () => globalThis.event?.isTrusted && ["click", "touchend", "keydown"].includes(globalThis.event.type);
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (callback, delay = 0) => {
    const inherits = Boolean(isGestureEvent()) && delay <= 1000;
    return setTimeout(() => {
      isInGestureTimer = inherits;
      callback();
      isInGestureTimer = false;
    }, delay * SLOWNESS);
  };
  // The game may answer at once if it is at rest. During an animation it waits for the next frame.
  const stir = () => document.dispatchEvent(new Event("visibilitychange"));
  addEventListener("keydown", stir, true);

  globalThis.attempts = [];
  const attempt = (name) => async () => {
    globalThis.attempts.push(isInGestureTimer || isGestureEvent() ? name : `${name}, refused`);
    return "";
  };
  navigator.clipboard.writeText = attempt("copy");
  navigator.clipboard.readText = attempt("paste");
  navigator.share = attempt("share");
  HTMLInputElement.prototype.click = attempt("choose a file");
  HTMLAnchorElement.prototype.click = attempt("download");
}

test("what Safari allows only during a gesture is done during one", async (t) => {
  const profile = await newProfile(browser, { hasTouch: true, viewport: { width: 640, height: 480 } });
  t.after(() => profile.close());
  await profile.addInitScript(prefer, { speed: "instant" });
  await profile.addInitScript(actAsSafari);
  const game = await Game.open(profile, `${site.url}#v=1&south=human&north=human&moves=a1f3`);
  const { page } = game;
  const attempted = () => until("an attempt", () => page.evaluate(() => globalThis.attempts.shift()));

  await t.test("by key", async () => {
    for (const [key, expected] of [["c", "copy"], ["o", "choose a file"], ["s", "download"]]) {
      await page.keyboard.press(`Control+${key}`);
      assert.equal(await attempted(), expected);
    }
  });

  await t.test("by tap", async () => {
    await game.choose("Menu");
    for (const [label, expected] of [["Copy link", "copy"], ["Save file", "download"], ["Open file", "choose a file"], ["Paste", "paste"]]) {
      if (label === "Save file") await game.choose("Tools");
      await game.tap(game.button(label));
      assert.equal(await attempted(), expected);
    }
  });

  await t.test("the share sheet", async () => {
    await page.evaluate(() => addEventListener("keydown", () => requestAnimationFrame(() => globalThis.selusHost.share("a turn"))));
    await page.keyboard.press("x");
    assert.equal(await attempted(), "share");
  });
});
