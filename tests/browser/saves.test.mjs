import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { AFTER_A1, AFTER_A1_F3, Game, until } from "./page.mjs";

test("saves in one profile", async (t) => {
  const profile = await newProfile(browser);
  t.after(() => profile.close());
  await profile.addInitScript(prefer, { speed: "instant" });
  const first = await Game.open(profile, `${site.url}#v=1&moves=a1`);

  await t.test("reloading a link keeps the moves made since", async () => {
    await first.reaches(AFTER_A1);
    await first.play("f3");
    await first.reload();
    await first.reaches(AFTER_A1_F3);
    assert.deepEqual(await first.savedGames(), ["a1 f3"]);
  });

  const damaged = '{"version": 1, "data": {"saved_';
  await first.page.evaluate((text) => localStorage.setItem("selus/game-00000000000000ff.json", text), damaged);
  const second = await Game.open(profile, site.url);

  await t.test("a damaged save is set aside untouched", async () => {
    await second.says("A saved file was damaged", "alert");
    await second.shoot("damaged");
    assert.equal(await second.page.evaluate(() => localStorage["selus/set-aside-1-game-00000000000000ff.json"]), damaged);
    await second.choose("Close");
  });

  await t.test("the title screen offers Continue", async () => {
    await second.click(second.button("Continue"));
    await second.reaches(AFTER_A1_F3);
  });

  await t.test("a second tab follows the game, and says so", async () => {
    await first.play("b1");
    await second.reaches(await first.position());
    await second.says("moved on in another window", "alert");
    await second.choose("Close");
    assert.deepEqual(await second.savedGames(), ["a1 f3 b1"]);
  });

  await t.test("full storage gets a notice, play goes on and the earlier saves survive", async () => {
    await second.page.evaluate(() => {
      for (let size = 1 << 22; size >= 1; size /= 2) {
        try {
          localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size);
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await second.play((await second.turn())[0]);
    await second.says("Storage is full", "alert");
    await second.choose("Close");
    await second.play((await second.turn())[0]);
    assert.equal(await second.page.getByRole("alert").count(), 0);
    assert.equal(await second.page.getByText("Not saved: storage is full").count(), 1);
    assert.deepEqual(await second.savedGames(), ["a1 f3 b1"]);
  });

  await t.test("a backup takes even the unsaved moves to another device", async () => {
    const position = await second.position();
    await second.choose("Menu", "Home", "More", "Past games", "Storage");
    const [download] = await Promise.all([second.page.waitForEvent("download"), second.choose("Save a backup")]);
    const device = await newProfile(browser);
    t.after(() => device.close());
    const other = await Game.open(device, site.url);
    await other.choose("More", "Past games", "Storage");
    const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.click(other.button("Open a backup"))]);
    await chooser.setFiles(await download.path());
    await until("the game", async () => (await other.savedGames()).length === 1);
    await other.reload();
    await other.choose("Continue");
    await other.reaches(position);
  });

  assert.deepEqual([...first.complaints, ...second.complaints], []);
});

test("blocked storage gets one notice, and play goes on", async (t) => {
  const profile = await newProfile(browser);
  t.after(() => profile.close());
  await profile.addInitScript(() => Object.defineProperty(globalThis, "localStorage", {
    get() {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    },
  }));
  const game = await Game.open(profile, site.url);
  await game.says("Saving is not possible here (SecurityError)", "alert");
  await game.choose("Close", "Play");
  await game.skipTips();
  await game.play("a1");
  await game.says("Innkeeper played");
  assert.equal(await game.page.getByRole("alert").count(), 0);
  assert.deepEqual(game.complaints, []);
});
