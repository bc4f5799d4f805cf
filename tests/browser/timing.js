// Prints the time to the first frame, and the worker's time for the hardest moves of level 6.

import { launch, newProfile } from "./browser.js";
import { Game, until } from "./page.js";
import { serve } from "./site.js";

/** Runs in the page before the game. */
function watch() {
  globalThis.times = { answers: [] };
  for (const name of ["drawArrays", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...parameters) {
      // The frame is on the screen when the one after it begins.
      requestAnimationFrame(() => (times.firstFrame ??= performance.now()));
      return draw.apply(this, parameters);
    };
  }
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (question) {
    const asked = performance.now();
    this.addEventListener("message", () => times.answers.push(performance.now() - asked), { once: true });
    post.call(this, question);
  };
}

const [site, browser] = [await serve(), await launch()];
const profile = await newProfile(browser, { viewport: { width: 1280, height: 720 } });
await profile.addInitScript(watch);
const { page } = await Game.open(profile, site.url);
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
console.log("First frame:", seconds(await until("a frame", () => page.evaluate(() => times.firstFrame))));

// Nothing can be proved so early, so each of these takes the whole budget.
for (const link of ["north=6&moves=a1", "north=6&moves=f1", "south=6&rules=massawa", "south=6&rules=adowa"]) {
  await page.evaluate((hash) => ((times.answers = []), (location.hash = hash)), link);
  console.log(`${link}:`, seconds(await until("an answer", () => page.evaluate(() => times.answers[0]))));
}

// As South it leaves the book and proves its wins live. Level 2's answers take no time.
await page.evaluate(() => ((times.answers = []), (location.hash = "south=6&north=2")));
await until("24 moves", () => page.evaluate(() => times.answers.length >= 24 || document.body.innerText.includes("Rematch")));
console.log("The slowest move as South:", seconds(await page.evaluate(() => Math.max(...times.answers))));
await browser.close();
site.close();
