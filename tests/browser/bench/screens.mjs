// After scripts/web: opens each screen for the first time, on a phone's page and a wide one, with real drawing.
// It prints the longest frame, also against a plain menu's, and the time until the screen can be used.

import { setTimeout as sleep } from "node:timers/promises";
import { launch, newProfile, prefer } from "../browser.mjs";
import { MOVES } from "../friends.mjs";
import { Game } from "../page.mjs";
import { serve } from "../site.mjs";
import { median, ROUNDS } from "./statistics.mjs";

const DEVICES = { phone: { width: 390, height: 760 }, wide: { width: 1280, height: 720 } };
/** Frames are watched for this long after a screen can be used, as its pictures may still be coming. */
const WATCH_MS = 1500;
const FINISHED_GAME = `#south=human&north=3&moves=${MOVES.join("")}`;

/**
 * The steps to each screen from the title, of which the last is timed, and what one of its texts begins with. A step is a link
 * or what a button's label begins with. A step in brackets is left out where there is no such button.
 * @type {Record<string, [string[], string]>}
 */
const SCREENS = {
  "A plain menu": [["(More)", "Tools"], "Open file"],
  Settings: [["(More)", "Settings"], "First handful"],
  "New game": [["(More)", "New game"], "Start"],
  "Play a friend": [["Play a friend"], "Here"],
  "Your record": [["Your record"], "Guide"],
  Rules: [["(More)", "Rules"], "Next"],
  "About the game": [["(More)", "New game", "Selus", "About the game"], "After the harvest"],
  "The map": [["Journey"], "Boards and seeds"],
  "Boards and seeds": [["Journey", "Boards and seeds"], "Done"],
  "The daily haul": [["Daily haul"], "Close"],
  "A puzzle": [["Puzzle run"], "Close"],
  "A game": [["#south=human&north=3"], "Hint"],
  "A review": [[FINISHED_GAME, "Review"], "Turning point"],
};

/**
 * Runs in the page: takes a step, and watches the frames until a while after the awaited text has come.
 * @param {{ step: string, awaited?: string, watchMs: number }} plan
 */
async function takeStep({ step, awaited, watchMs }) {
  const find = (start, tag = "button") => [...document.querySelectorAll(`#mirror ${tag}:not(.covered)`)].find((it) => it.textContent.startsWith(start));
  const began = performance.now();
  if (step.startsWith("#")) location.hash = step;
  else if (step.startsWith("(")) find(step.slice(1, -1))?.click();
  else find(step).click();
  let [last, longestMs, usableMs] = [began, 0, awaited ? null : 0];
  while (usableMs === null || last - began < usableMs + watchMs) {
    await new Promise((drawn) => requestAnimationFrame(drawn));
    longestMs = Math.max(longestMs, performance.now() - last);
    last = performance.now();
    if (usableMs === null && find(awaited, "*")) usableMs = last - began;
    if (last - began > 60_000) throw new Error(`${step} leads to no ${awaited}: ${document.getElementById("mirror").innerText}`);
  }
  return { longestMs, usableMs };
}

/** @param {{ width: number, height: number }} viewport A new browser has compiled no shader yet. */
async function tour(viewport) {
  const browser = await launch();
  const profile = await newProfile(browser, { viewport });
  await profile.addInitScript(prefer, { speed: "instant" });
  const game = await Game.open(profile, site.url);
  const figures = {};
  for (const [name, [steps, awaited]] of Object.entries(SCREENS)) {
    await sleep(WATCH_MS);
    for (const step of steps.slice(0, -1)) await game.page.evaluate(takeStep, { step, watchMs: WATCH_MS });
    figures[name] = await game.page.evaluate(takeStep, { step: steps.at(-1), awaited, watchMs: WATCH_MS });
    await goHome(game);
  }
  await browser.close();
  return figures;
}

/** @param {Game} game */
async function goHome(game) {
  while (!(await game.page.locator('button[aria-label^="Play a friend"]').count())) {
    await ((await game.button("Home").count()) ? game.choose("Home") : game.page.keyboard.press("Escape"));
    await sleep(700);
  }
}

const site = Object.assign(await serve(), { isGood: true });
for (const [device, viewport] of Object.entries(DEVICES)) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await tour(viewport));
  const typical = (name, figure) => median(rounds.map((round) => round[name][figure]));
  for (const name of Object.keys(SCREENS)) {
    const [longest, usable] = [typical(name, "longestMs"), typical(name, "usableMs")];
    const ratio = longest / typical("A plain menu", "longestMs");
    console.log(`${device}, ${name}: longest frame ${longest.toFixed(0)} ms (${ratio.toFixed(1)} menus), usable in ${usable.toFixed(0)} ms`);
  }
}
site.close();
