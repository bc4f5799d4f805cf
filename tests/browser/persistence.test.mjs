import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { Game, until } from "./page.mjs";

/** Runs in the page before the game, as a browser that refuses. */
function countRequests() {
  globalThis.requests = 0;
  navigator.storage.persist = async () => {
    globalThis.requests++;
    return false;
  };
}

test("the browser is asked to keep our storage once a game is saved, and only once", async (t) => {
  const profile = await newProfile(browser);
  t.after(() => profile.close());
  await profile.addInitScript(countRequests);
  await profile.addInitScript(prefer, { speed: "instant" });
  const game = await Game.open(profile, site.url);
  const requests = () => game.page.evaluate(() => globalThis.requests);
  // Firefox puts the question to the player, who has nothing to keep yet.
  assert.equal(await requests(), 0);

  await game.choose("Play");
  await game.skipTips();
  await game.play("a1");
  await until("the request", requests);
  await game.says("Innkeeper played");
  await game.play((await game.turn())[0]);
  await game.turn();
  assert.equal(await requests(), 1);
  assert.deepEqual(game.complaints, []);
});
