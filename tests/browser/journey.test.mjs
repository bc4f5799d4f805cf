import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { Game, until } from "./page.mjs";

/** Runs in the page before the game: the stop before the first puzzle is won, and the tips are told. */
function passTheTerraces() {
  const save = (name, data) => (localStorage[`selus/${name}.json`] ??= JSON.stringify({ version: 1, data }));
  save("journey", { stops: { terraces: { passed: true, medals: ["won"] } } });
  save("tips", { ideas: ["count"] });
}

/**
 * Plays each move that a hint shows.
 * @param {Game} game
 * @param {string} end A button that is enabled once the puzzle is solved.
 */
async function solveByHints(game, end) {
  const usable = (name) => `[aria-label="${name}"]:not([aria-disabled="true"])`;
  const hinted = async () => (await game.frame.getByRole("status").textContent()).match(/\bTry ([a-f][1-3])/)?.[1];
  for (;;) {
    await game.frame.waitForSelector(`${usable(end)}, button[data-pit][aria-disabled="false"]`, { state: "attached" });
    if (await game.frame.locator(usable(end)).count()) return;
    const before = await game.position();
    await game.choose("Hint");
    await game.activate(game.pit(await until("a hint", hinted)));
    await game.leaves(before);
  }
}

test("a stop is reached by keyboard and won offline, and another tab learns of it", async (t) => {
  const profile = await newProfile(browser, { serviceWorkers: "allow" });
  t.after(() => profile.close());
  await profile.addInitScript(prefer, { speed: "instant", play_only_move: false });
  await profile.addInitScript(passTheTerraces);
  const other = await Game.open(profile, site.url);
  await until("the files to be kept", () => other.page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
  site.down = true;
  t.after(() => (site.down = false));
  const game = await Game.open(profile, site.url);

  await game.press(["Journey. The sycamore"]);
  await game.press(["The sycamore. A puzzle. Next stop"]);
  await game.press(["Start"]);
  await solveByHints(game, "Go on");
  await game.press(["Go on"]);
  await game.button("The sycamore. A puzzle. Medals: 1 of 2").waitFor({ state: "attached" });
  await game.shoot("map");

  await other.button("Journey. The threshing floor").waitFor({ state: "attached" });
  assert.deepEqual(game.complaints, []);
});
