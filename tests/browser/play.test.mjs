import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { hide } from "./hiding.mjs";
import { AFTER_A1, AFTER_A1_F3, Game, START, until } from "./page.mjs";

/** Runs in the page before the game, and counts what it asks of the browser. */
function countCalls() {
  globalThis.calls = { frames: 0, draws: 0, sounds: 0, clips: 0, mixers: 0 };
  const count = (kind, owner, name) => {
    owner[name] = new Proxy(owner[name], {
      apply: (...call) => (calls[kind]++, Reflect.apply(...call)),
      construct: (...call) => (calls[kind]++, Reflect.construct(...call)),
    });
  };
  count("frames", globalThis, "requestAnimationFrame");
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    count("draws", WebGL2RenderingContext.prototype, name);
  }
  count("sounds", AudioBufferSourceNode.prototype, "start");
  count("clips", globalThis, "AudioBuffer");
  count("mixers", globalThis, "AudioContext");
}

const profile = await newProfile(browser);
await profile.addInitScript(countCalls);
await profile.addInitScript(prefer, { speed: "fast" });
const game = await Game.open(profile, site.url);
const { page } = game;
const calls = () => page.evaluate(() => calls);

afterEach(() => assert.deepEqual(game.complaints.splice(0), []));

test("Play, a move, its sound after the first input, and the worker's answer", async () => {
  await game.shoot("title");
  const workers = () => page.workers().map((worker) => worker.url().split("/").pop());
  await until("the clips to arrive", async () => (await calls()).clips > 0);
  await until("their worker to end", () => !workers().includes("sound-worker.js"));
  assert.equal((await calls()).mixers, 0);
  await game.click(game.button("Play"));
  await game.choose("Skip");
  await game.reaches(START);
  await game.play("a1");
  await game.says("is now your basket");
  await game.choose("Got it");
  await game.says(/Guide played [af]3\..*Your turn/);
  assert.match(await game.position(), / s - 0$/);
  assert.deepEqual(workers(), ["worker.js"]);
  assert.ok((await calls()).sounds > 0);
});

test("no frames are drawn while nothing moves", async () => {
  const callsOver = (ms) => page.evaluate(async (ms) => {
    const before = calls.frames + calls.draws;
    await new Promise((done) => setTimeout(done, ms));
    return calls.frames + calls.draws - before;
  }, ms);
  await game.turn();
  await until("three seconds with no frame", async () => (await callsOver(3000)) === 0);

  const idle = await calls();
  await game.follow("#v=1", START);
  await until("the game to wake", async () => (await calls()).draws > idle.draws);
  assert.ok((await calls()).frames > idle.frames);
});

test("the page mirrors the board, and activating a pit plays it", async () => {
  await game.follow("#v=1", START);
  assert.deepEqual(await game.turn(), ["a1", "f1"]);
  const labels = await page.locator("button[data-pit]").evaluateAll((pits) => pits.map((pit) => [pit.dataset.pit, pit.ariaLabel]));
  assert.equal(new Map(labels).size, 18);
  for (const [pit, label] of labels) assert.ok(label.startsWith(`${pit}, 3 seeds`), label);
  assert.equal(await page.locator('button[data-pit][aria-disabled="true"]').count(), 16);

  await game.pit("b1").evaluate((pit) => pit.click());
  await game.says("first move must begin at an end");
  assert.equal(await game.position(), START);

  await game.pit("a1").evaluate((pit) => pit.click());
  await game.reaches(AFTER_A1);
  await game.says("South played a1. The last seed made four at d1: a new basket.");
  assert.deepEqual(await game.turn(), ["f3", "a3"]);
  assert.match(await game.pit("d1").getAttribute("aria-label"), /4 seeds.*basket made by South/);
});

test("keys undo and redo", async () => {
  await game.follow("#moves=a1f3", AFTER_A1_F3);
  await page.keyboard.press("Control+z");
  await game.reaches(AFTER_A1);
  await page.keyboard.press("y");
  await game.reaches(AFTER_A1_F3);
});

test("a tab hidden in mid-sowing has saved the move, and plays on when it is shown", async (t) => {
  const endless = "0,1,0,1,0,1/1,0,1,0,1,0/5,1,0,1,0,1 20-20 s - 0";
  await page.emulateMedia({ reducedMotion: "no-preference" });
  t.after(() => page.emulateMedia({ reducedMotion: "reduce" }));
  await game.follow(`#position=${encodeURIComponent(endless)}`, endless);
  await game.play("a1");
  await page.evaluate(hide);
  assert.equal(await page.locator('[data-pit][aria-disabled="false"]').count(), 0, "the hundred laps are still being sown");
  assert.ok((await page.evaluate(() => Object.values(localStorage))).some((json) => json.includes(endless)));

  await page.evaluate(() => show());
  await game.play((await game.turn())[0]);
  await game.says("North played");
});

test("a whole game by keyboard, from the title screen", async () => {
  const press = game.press.bind(game);
  await game.choose("Menu", "Home");
  await press(["More"]);
  await press(["Settings"]);
  await press(["First handful"], "Space");
  await page.locator('[aria-label="First handful"][aria-pressed="true"]').waitFor();
  for (const menu of ["Settings", "More"]) {
    await page.keyboard.press("Escape");
    await page.locator("#mirror").getByRole("heading", { name: menu }).waitFor({ state: "detached" });
  }
  await press(["Your record"]);
  await press(["Guide, your next rival"]);
  await press(["Play"]);
  await game.reaches(START);

  await game.playOut(press, (name) => press([name]));
  const [mine, theirs] = await game.totals();
  assert.equal(mine + theirs, 54);
  await game.shoot("result");
  await press(["Rematch", "Play Innkeeper"]);
  await game.reaches(START);
});

test("a name is typed in the friend form, shortcuts' letters and all", async () => {
  await game.choose("Menu", "New game", "A friend");
  await page.getByRole("textbox", { name: "South’s name" }).click();
  await page.keyboard.type("Mary Ruth Юx");
  await page.keyboard.press("Backspace");
  await game.shoot("name");
  await game.click(game.button("Start"));
  await game.says("Mary Ruth Ю to move");
  const settings = await page.evaluate(() => JSON.parse(localStorage["selus/settings.json"]).data);
  assert.deepEqual([settings.names.south, settings.muted], ["Mary Ruth Ю", false]);
});
