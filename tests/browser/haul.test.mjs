import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { Game, until } from "./page.mjs";

/** @param {string} name A file in `assets`, whose lines are given without its comments. */
const linesOf = (name) =>
  readFileSync(new URL(`../../assets/${name}`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => !line.startsWith("#"));

/** @param {number} number */
const boardOf = (number) => linesOf("hauls.txt")[number - 1];

/**
 * A profile in Asmara, a minute before the day of the fifth haul ends.
 * @param {import("node:test").TestContext} t
 * @param {import("../../scripts/js/playwright.mjs").BrowserContextOptions} options
 */
async function lateOnNewYearsDay(t, options = {}) {
  const profile = await newProfile(browser, { timezoneId: "Africa/Asmara", ...options });
  t.after(() => profile.close());
  await profile.addInitScript(prefer, { speed: "instant" });
  await profile.addInitScript(() => {
    globalThis.clock = Date.parse("2027-01-01T23:59:00+03:00");
    Date.now = () => globalThis.clock;
    navigator.share = async ({ text }) => void (globalThis.shared = text);
  });
  return profile;
}

/** @param {Game} game Its tries are played by the keyboard, each move from the first pit that Tab reaches. */
async function useAllTries(game) {
  const playable = game.frame.locator('button[data-pit][aria-disabled="false"]');
  for (;;) {
    await playable.or(game.button("Try again")).or(game.button("Share")).first().waitFor({ state: "attached" });
    if (await game.button("Share").count()) return;
    const before = await game.position();
    await game.press(["Try again", ...(await playable.evaluateAll((pits) => pits.map((pit) => pit.dataset.pit)))]);
    await game.leaves(before);
  }
}

test("the haul is played offline by keyboard, turns at the player's midnight, and its shared lines lead back to it", async (t) => {
  const profile = await lateOnNewYearsDay(t, { serviceWorkers: "allow" });
  const game = await Game.open(profile, site.url);
  await until("the files to be kept", () => game.page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
  site.down = true;
  t.after(() => (site.down = false));

  await game.choose("Daily haul. New today");
  await game.reaches(boardOf(5));
  await useAllTries(game);
  await game.shoot("haul");
  await game.choose("Share");
  const lines = await until("the lines", () => game.page.evaluate(() => globalThis.shared));
  const [, link] = lines.match(/^Selus daily haul #5\n(?:[🌼⚪]{10} \d+\/\d+\n){1,3}(\S+)$/u);
  assert.equal(link, `${site.url}#v=3&haul=5`);

  // At Greenwich it is still the first of January.
  await game.page.evaluate(() => (globalThis.clock += 2 * 60_000));
  await game.page.keyboard.press("Tab");
  await game.choose("Play today’s haul");
  await game.reaches(boardOf(6));

  await game.page.goto(link);
  await game.reaches(boardOf(5));
  await game.button("Share").waitFor({ state: "attached" });
  assert.equal(game.page.url(), site.url);
});

test("the boards are fetched only for a haul, and a failure to fetch them can be tried again", async (t) => {
  const profile = await lateOnNewYearsDay(t);
  const fetched = [];
  profile.on("request", (request) => fetched.push(request.url().split("/").pop()));
  const game = await Game.open(profile, site.url);
  assert.ok(!fetched.includes("hauls.txt"));

  site.down = true;
  t.after(() => (site.down = false));
  await game.choose("Daily haul. New today");
  await game.says("could not be fetched", "alert");
  site.down = false;
  await game.choose("Daily haul. New today");
  await game.reaches(boardOf(5));
  assert.ok(fetched.includes("hauls.txt"));

  const friend = await Game.open(await lateOnNewYearsDay(t), `${site.url}#v=3&haul=3`);
  await friend.reaches(boardOf(3));
  await friend.reload();
  await friend.reaches(boardOf(3));
  assert.deepEqual(friend.complaints, []);
});

test("the link of an earlier release's daily puzzle opens that puzzle", async (t) => {
  const [puzzle] = linesOf("puzzles.txt")[0].split(" |");
  const game = await Game.open(await lateOnNewYearsDay(t), `${site.url}#v=1&position=${encodeURIComponent(puzzle)}&puzzle=1`);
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
