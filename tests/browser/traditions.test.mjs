import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { afterEach, test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { Game, START } from "./page.mjs";

const profile = await newProfile(browser);
await profile.addInitScript(prefer, { speed: "instant", play_only_move: false });
const game = await Game.open(profile, site.url);
const { page } = game;

afterEach(() => assert.deepEqual(game.complaints.splice(0), []));

/** @param {string} pit It is activated as a screen reader does, once it may be played. */
async function sow(pit) {
  const before = await game.position();
  await game.activate(game.pit(pit));
  await game.leaves(before);
}

for (const [from, place] of [["Selus", "Gabata of Aksum"], ["Gabata of Aksum", "Gabata of the highlands"]]) {
  test(`${place} is chosen among the places, and played to its end against the computer`, async () => {
    await game.choose("More", "New game");
    await game.chooseBy(`${from}. `);
    await game.button("About the game").waitFor({ state: "attached" });
    await game.chooseBy(`${place}. `);
    await game.choose("Start");
    const next = '[aria-label="Review"], button[data-pit][aria-disabled="false"]';
    while (!(await (await page.waitForSelector(next, { state: "attached" })).evaluate((it) => it.ariaLabel === "Review"))) {
      await sow((await game.turn())[0]);
    }
    const [mine, theirs] = await game.totals();
    assert.equal(mine + theirs, 54);
    await game.shoot(place);
    await game.choose("Menu");
    await page.getByText(place).first().waitFor({ state: "attached" });
    await game.choose("Home");
  });
}

test("a whole match, with a reload in its second round", async () => {
  const cases = await readFile(new URL("../conformance/traditions/matches.jsonl", import.meta.url), "utf8");
  const { record, replay } = cases.trim().split("\n").map((line) => JSON.parse(line)).find((it) => it.replay[2] === "rounds 23-31 24-30 north");
  await game.follow("#v=2&match=conquest", START);
  let hasReloaded = false;
  for (const pit of record.split("\n\n")[1].trim().split(/\s+/)) {
    await sow(pit);
    if (hasReloaded || !(await game.position()).endsWith(" 8-10")) continue;
    await game.says("North wins round 1, 31–23. North’s 31 seeds fill 10 pits");
    await game.choose("Next round");
    await page.locator(`button[data-pit="d2"][aria-label*="North’s half"]`).waitFor({ state: "attached" });
    await game.reload();
    hasReloaded = true;
  }
  assert.ok(hasReloaded);
  await game.reaches(replay[0]);
  await game.says("The match is over, 2–0 in rounds. North wins.");
});
