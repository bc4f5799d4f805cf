// Takes the pictures for scripts/capture: node film.js FOLDER FRAMES_A_SECOND

import { join } from "node:path";
import { launch, newProfile } from "./browser.js";
import { Game } from "./page.js";
import { serve } from "./site.js";

// Seven laps that end in a capture.
const LINK = "#south=human&north=3&moves=f1a3f2a2d1b3";
const PIT = "e2";

const [folder, framesASecond] = process.argv.slice(2);
const frameMs = 1000 / Number(framesASecond);

/** Runs in the page. Time moves only by `tick`, so the film is smooth however slow the machine. */
function holdTime() {
  const { requestAnimationFrame: nextPaint } = globalThis;
  const waiting = new Map();
  let [now, lastId] = [0, 0];
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  globalThis.cancelAnimationFrame = (id) => waiting.delete(id);

  /** Whether the game had asked for a frame. */
  globalThis.tick = async (ms) => {
    await new Promise((painting) => nextPaint(painting));
    const due = [...waiting.values()];
    waiting.clear();
    now += ms;
    due.forEach((callback) => callback(now));
    await new Promise((done) => setTimeout(done));
    return due.length > 0;
  };
}

const site = await serve();
const browser = await launch();
try {
  const profile = await newProfile(browser, { viewport: { width: 1280, height: 720 }, reducedMotion: "no-preference" });
  await profile.addInitScript(holdTime);
  const game = await Game.visit(profile, site.url + LINK);
  const { page } = game;
  const tick = (ms) => page.evaluate((ms) => tick(ms), ms);
  const settle = async () => {
    for (let calm = 0; calm < 5; ) calm = (await tick(100)) ? 0 : calm + 1;
  };
  const pointAtPit = async () => {
    await settle();
    const { x, y, width, height } = await game.pit(PIT).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await settle();
  };

  while (!(await game.position())) await tick(100);
  await pointAtPit();
  await page.screenshot({ path: join(folder, "screenshot.png") });

  await page.setViewportSize({ width: 880, height: 630 });
  await pointAtPit();
  let frame = 0;
  const shoot = () => page.screenshot({ path: join(folder, `frame-${String(frame++).padStart(4, "0")}.png`) });
  await shoot();
  const before = await game.position();
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.move(0, 0);
  while ((await game.position()) === before) await tick(0);
  while (await tick(frameMs)) await shoot();
} finally {
  await browser.close();
  site.close();
}
