import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { Game, until } from "./page.mjs";

/** Runs in the page before the game: notes each worker, and the kind of each question. */
function watch() {
  const asked = (globalThis.asked = { workers: new Set(), kinds: [] });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    asked.workers.add(this);
    asked.kinds.push(Object.keys(JSON.parse(message.question))[0]);
    post.call(this, message);
  };
}

/** @param {import("node:test").TestContext} t */
async function instantProfile(t) {
  const profile = await newProfile(browser);
  t.after(() => profile.close());
  await profile.addInitScript(prefer, { speed: "instant" });
  return profile;
}

test("level 6 thinks during the player's turn, and the same worker answers", async (t) => {
  const profile = await instantProfile(t);
  await profile.addInitScript(watch);
  const game = await Game.open(profile, `${site.url}#north=6&rules=massawa`);
  const kinds = () => game.page.evaluate(() => globalThis.asked.kinds);
  await until("some pondering", async () => (await kinds()).filter((kind) => kind === "Ponder").length > 3);
  await game.play((await game.turn())[0]);
  await until("more after the reply", async () => /Move,(CoachAdvice,)?(PrepareHint,)+Ponder/.test(String(await kinds())));
  assert.equal(await game.page.evaluate(() => globalThis.asked.workers.size), 1);
  assert.deepEqual(game.complaints, []);
});

test("a browser that cannot read the fast computer gets the plain one", async (t) => {
  const profile = await instantProfile(t);
  await profile.route("**/ai_bg.wasm", (route) => route.fulfill({ body: "instructions that it does not know" }));
  const game = await Game.open(profile, `${site.url}#south=6`);
  assert.ok((await game.turn()).length > 0);
  assert.match(await game.position(), / n /);
  assert.deepEqual(game.complaints, []);
});
