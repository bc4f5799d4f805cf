import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { Game } from "./page.mjs";

/**
 * Opens the site, and holds the game's download back until `release` is called.
 * @param {import("node:test").TestContext} t
 * @param {{ fragment?: string, hasSaves?: boolean }} [visitor]
 */
async function visitSlowly(t, { fragment = "", hasSaves = false } = {}) {
  const profile = await newProfile(browser, { viewport: { width: 390, height: 760 } });
  t.after(() => profile.close());
  if (hasSaves) await profile.addInitScript(prefer, {});
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await profile.route(/game_bg\.wasm/, (route) => released.then(() => route.continue()));
  const asked = profile.waitForEvent("request", (request) => request.url().endsWith("game_bg.wasm"));
  const game = await Game.visit(profile, site.url + fragment);
  await asked;
  return { game, release };
}

test("Play can be pressed while the game loads, and then opens the first board", async (t) => {
  const { game, release } = await visitSlowly(t);
  const poster = () => game.page.locator("#curtain img").boundingBox();
  const before = await poster();
  await game.shoot("loading-play");
  await game.button("Play").click();
  assert.ok(await game.page.locator("progress").isVisible());
  assert.deepEqual(await poster(), before);
  release();
  await game.started();
  await game.says("Win in one move");
});

test("a link and a returning player get no such button", async (t) => {
  for (const visitor of [{ fragment: "#south=human&north=3" }, { hasSaves: true }]) {
    const { game } = await visitSlowly(t, visitor);
    assert.equal(await game.button("Play").count(), 0);
    assert.ok(await game.page.locator("progress").isVisible());
  }
});
