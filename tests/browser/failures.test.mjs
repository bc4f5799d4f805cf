import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { AFTER_A1, Game } from "./page.mjs";

const explains = (game, text) => game.page.locator("#curtain").getByText(text).waitFor();

async function tryAgainByReload(game) {
  await Promise.all([game.page.waitForEvent("load"), game.button("Try again").click()]);
}

test("no WebGL2 gets a plain message, in the player's language", async (t) => {
  const poor = await launch(["--disable-webgl2"]);
  t.after(() => poor.close());
  for (const [locale, message, button] of [["en", "has no WebGL2", "Try again"], ["ru", "нет WebGL2", "Повторить"]]) {
    const game = await Game.visit(await newProfile(poor, { locale }), site.url);
    await explains(game, message);
    assert.ok(await game.button(button).isVisible());
    await game.shoot(`no-webgl-${locale}`);
  }
});

test("one failure after another, and the game is kept", async (t) => {
  const profile = await newProfile(browser);
  t.after(() => profile.close());
  await profile.addInitScript(prefer, { speed: "instant" });
  site.broken = /mirror\.js/;
  const game = await Game.visit(profile, site.url);

  await t.test("a script fails to download", async () => {
    await explains(game, "could not be downloaded");
    site.broken = /game_bg\.wasm/;
    await tryAgainByReload(game);
  });

  await t.test("the game fails to download", async () => {
    await explains(game, "could not be downloaded");
    assert.ok(await game.page.locator("#curtain img").isHidden(), "the poster gives way to the message");
    site.broken = /ai_bg\.wasm/;
    await tryAgainByReload(game);
  });

  await t.test("the title, the poster and the progress show while it loads", async () => {
    await game.started();
    assert.equal(await game.page.locator("#curtain h1").textContent(), "Selus");
    assert.equal(await game.page.locator("progress").evaluate((bar) => bar.value), 1);
    assert.ok(await game.page.locator("#curtain img").evaluate((poster) => poster.naturalWidth > 0));
  });

  await t.test("the worker cannot start", async () => {
    await game.choose("Play");
    await game.skipTips();
    await game.play("a1");
    await explains(game, "The computer player has stopped");
    await game.shoot("dead-worker");
    assert.equal(await game.position(), AFTER_A1);
    site.broken = null;
    await game.page.keyboard.press("Enter");
    await game.says("Innkeeper played");
  });

  await t.test("the worker dies in mid-game", async () => {
    const thinker = game.page.workers().find((worker) => worker.url().endsWith("/worker.js"));
    await thinker.evaluate(() => {
      onmessage = () => {
        throw new Error("out of memory");
      };
    });
    await game.play((await game.turn())[0]);
    await explains(game, "The computer player has stopped");
    const before = await game.position();
    await game.button("Try again").click();
    await game.leaves(before);
  });

  await t.test("the graphics context is lost", async () => {
    await game.turn();
    const [position, saves] = [await game.position(), await game.savedGames()];
    await game.page.locator("canvas").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await explains(game, "took away the game’s graphics");
    await tryAgainByReload(game);
    await game.started();
    await game.reaches(position);
    assert.deepEqual(await game.savedGames(), saves);
  });
});
