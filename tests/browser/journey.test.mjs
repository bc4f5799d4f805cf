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

test("the day's puzzle turns at the player's midnight, and its shared line leads back to it", async (t) => {
  const profile = await newProfile(browser, { timezoneId: "Africa/Asmara" });
  t.after(() => profile.close());
  await profile.addInitScript(prefer, { speed: "instant", play_only_move: false });
  await profile.addInitScript(() => {
    globalThis.clock = Date.parse("2027-01-01T23:59:00+03:00");
    Date.now = () => globalThis.clock;
    navigator.share = async ({ text }) => void (globalThis.shared = text);
  });
  const game = await Game.open(profile, site.url);
  const title = await game.position();

  await game.choose("Today’s puzzle. New every day");
  await game.leaves(title);
  const puzzle = await game.position();
  await solveByHints(game, "Share");
  await game.choose("Share");
  const line = await until("the line", () => game.page.evaluate(() => globalThis.shared));
  const [, link] = line.match(/^Selus, the puzzle of 2027-01-01\. Found with help\. (\S+)$/);
  await game.choose("Close");
  await game.button("Today’s puzzle. 1-day streak. Solved").waitFor({ state: "attached" });

  // At Greenwich it is still the first of January.
  await game.page.evaluate(() => (globalThis.clock += 2 * 60_000));
  await game.page.keyboard.press("Tab");
  await game.choose("Today’s puzzle. 1-day streak");
  await game.button("Share").waitFor({ state: "attached" });
  assert.notEqual(await game.position(), puzzle);

  await game.page.goto(link);
  await game.reaches(puzzle);
  await game.button("Next").waitFor({ state: "attached" });

  // The link alone brings it back, as where nothing can be saved.
  await game.page.evaluate(() => localStorage.removeItem("selus/bookmark-puzzle.json"));
  await game.reload();
  await game.reaches(puzzle);
  await game.choose("Close");
  await until("the address to be cleared", () => game.page.url() === site.url);
  assert.deepEqual(game.complaints, []);
});
