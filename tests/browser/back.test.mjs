import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { AFTER_A1, AFTER_A1_F3, Game, until } from "./page.mjs";

test("the browser's Back", async (t) => {
  const profile = await newProfile(browser);
  t.after(() => profile.close());
  await profile.addInitScript(prefer, { speed: "instant" });
  const elsewhere = `${site.url}icon-192.png`;
  const game = await Game.visit(profile, elsewhere);
  const { page } = game;

  const back = () => page.evaluate(() => void setTimeout(() => history.back()));
  const heading = (name) => page.locator("#mirror").getByRole("heading", { name, exact: true });
  const isOpen = (name) => heading(name).waitFor({ state: "attached" });
  const isClosed = (name) => heading(name).waitFor({ state: "detached" });
  // The page moves through the history a moment after the game has changed.
  const rests = (isExtra) => until("the history to rest", async () => {
    await page.evaluate(() => new Promise((rested) => setTimeout(rested, 500)));
    return (await page.evaluate(() => history.state.place.isExtra)) === isExtra;
  });
  const enter = async (fragment) => {
    await page.goto(site.url + fragment);
    await game.started();
  };
  const leavesOnBack = async () => {
    await rests(false);
    await back();
    await page.waitForURL(elsewhere);
  };

  await t.test("closes one menu at a time, and only then leaves", async () => {
    await enter("");
    await game.choose("More");
    await isOpen("More");
    await back();
    await isClosed("More");

    await game.choose("Play", "Skip", "Menu", "Settings");
    await isOpen("Settings");
    await rests(true);
    await back();
    await isOpen("Menu");
    await rests(true);
    await back();
    await isClosed("Menu");
    await game.choose("Menu", "Home");
    await isClosed("Menu");
    await leavesOnBack();
  });

  await t.test("keeps the address of the game, and a reload costs no extra Back", async () => {
    await enter("#v=1&moves=a1");
    await game.reaches(AFTER_A1);
    await game.play("f3");
    await game.choose("Menu");
    await isOpen("Menu");
    await back();
    await isClosed("Menu");
    await rests(false);
    assert.match(page.url(), /moves=a1f3$/);
    assert.equal(await game.position(), AFTER_A1_F3);

    await game.choose("Menu");
    await rests(true);
    await game.reload();
    await game.reaches(AFTER_A1_F3);
    assert.deepEqual(await game.savedGames().then((games) => games.filter((moves) => moves.startsWith("a1"))), ["a1 f3"]);
    await game.choose("Menu", "Home");
    await isClosed("Menu");
    await leavesOnBack();
  });
});
