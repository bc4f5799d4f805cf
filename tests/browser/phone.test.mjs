import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { AFTER_A1, Game, START, until } from "./page.mjs";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The buttons that are too small for a finger, or not wholly on the screen. */
function awkwardButtons() {
  const fits = ({ left, top, right, bottom, width, height }) =>
    Math.min(width, height) >= 43.5 && Math.min(left, top, innerWidth - right, innerHeight - bottom) >= -0.5;
  return [...document.querySelectorAll("#mirror button")].filter((button) => !fits(button.getBoundingClientRect())).map((button) => button.ariaLabel);
}

test("a whole game by touch", async (t) => {
  const profile = await newProfile(browser, PHONE);
  t.after(() => profile.close());
  await profile.addInitScript(prefer, { speed: "instant" });
  await profile.addInitScript(() => (navigator.vibrate = (pulses) => (globalThis.felt ??= []).push(pulses)));
  const game = await Game.open(profile, site.url);
  await game.tap(game.button("Play"));
  for (const pit of ["b1", "a1", "d1", "e2"]) {
    await game.tapToPlay(pit);
    await game.button("Next").waitFor();
    await game.tap(game.button("Next"));
    await game.button("Next").waitFor({ state: "detached" });
  }
  await game.reaches(START);
  const tips = await game.playOut((pits) => game.tapToPlay(pits[0]), (name) => game.tap(game.button(name)));
  assert.match(tips.join(" "), /ends your turn/);
  const [mine, theirs] = await game.totals();
  assert.equal(mine + theirs, 54);
  assert.ok(await game.page.evaluate(() => globalThis.felt?.flat().every((ms) => ms > 0)), "the phone has vibrated");
  await game.shoot("phone-result");
  assert.deepEqual(game.complaints, []);
});

test("a Russian phone with a pixel ratio of 3", async (t) => {
  const profile = await newProfile(browser, { ...PHONE, deviceScaleFactor: 3, locale: "ru-RU", reducedMotion: "no-preference" });
  t.after(() => profile.close());
  const game = await Game.open(profile, site.url);
  const { page } = game;
  const canvasSize = () => page.locator("canvas").evaluate(({ width, height }) => `${width}×${height}`);
  const fills = async (size) => {
    await until(`a canvas of ${size}`, async () => (await canvasSize()) === size);
    await until("every button to fit", async () => (await page.evaluate(awkwardButtons)).length === 0);
  };

  await t.test("speaks Russian", async () => {
    await game.button("Играть").waitFor();
    await game.shoot("phone-title");
    assert.deepEqual([await page.title(), await page.getAttribute("html", "lang")], ["Селус", "ru"]);
    await game.follow("#v=1", START);
    assert.match(await game.pit("a1").getAttribute("aria-label"), /^a1, 3 зерна/);
  });

  await t.test("draws every pixel of the screen", async () => {
    await fills("1080×1920");
    await game.shoot("phone-portrait");
  });

  await t.test("is turned in mid-sowing", async () => {
    await game.tapToPlay("a1");
    await game.reaches(AFTER_A1);
    await page.setViewportSize({ width: 640, height: 360 });
    await fills("1920×1080");
    assert.deepEqual(await game.turn(), ["f3", "a3"]);
    await game.shoot("phone-landscape");
    await game.tapToPlay("f3");
    await game.leaves(AFTER_A1);
  });

  await t.test("plays at once for a screen reader", async () => {
    await game.follow("#v=1", START);
    await game.turn();
    await game.pit("a1").evaluate((pit) => pit.click());
    await game.reaches(AFTER_A1);
  });

  assert.deepEqual(game.complaints, []);
});
