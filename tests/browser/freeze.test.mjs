import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { Game, until } from "./page.mjs";

// Longer than the page waits for the computer.
const FROZEN_MS = 62_000;

test("the watchdog", async (t) => {
  const profile = await newProfile(browser);
  t.after(() => profile.close());
  await profile.addInitScript(prefer, { speed: "instant" });
  // The computer cannot answer until its code is let through.
  const held = [];
  await profile.route("**/ai_bg.wasm", (route) => void held.push(route));
  const game = await Game.open(profile, site.url);
  const { page } = game;

  await t.test("does not count the time for which the page was frozen", async () => {
    await game.choose("Play");
    await game.skipTips();
    await game.play("a1");
    await until("the computer to be asked", () => held.length > 0);

    // An open dialog stops the page's timers, as a phone does in the background.
    page.once("dialog", (dialog) => sleep(FROZEN_MS).then(() => dialog.accept()));
    await page.evaluate(() => alert());
    await page.evaluate(() => new Promise((woken) => setTimeout(woken, 2000)));
    assert.ok(await page.locator("#curtain").isHidden());

    await profile.unroute("**/ai_bg.wasm");
    await Promise.allSettled(held.map((route) => route.continue()));
    await game.says("Innkeeper played");
    assert.deepEqual(game.complaints, []);
  });

  await t.test("still barks while the page runs", { timeout: 60_000 }, () => page.evaluate(async () => {
    const { startWatchdog } = await import(new URL("watchdog.js", document.querySelector("script[src]").src));
    await new Promise((bark) => startWatchdog(2000, bark));
  }));
});
