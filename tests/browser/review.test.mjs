// Here and not among the game's tests, because only the worker's solver is built for speed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { Game } from "./page.mjs";

const LONG_LOSS = "a1a3f2b3c3a3e3c1f1d2e3e2c3b1e1e2c1b3e1d3e2c3d2b1b3e1e3a1d3b1b2a1b3c1f2e3d2b1b3e2c3d2c1b3f1f2e2d2f3e3d3c3b3";
const THREATENED = "0,4n,0,0,0,0/0,2,2,0,0,1/1,0,5s,0,1,0 20-18 s - 0";

test("the review tells of the early moves that lost a game, and is there at once after a reload", async (t) => {
  const profile = await newProfile(browser);
  t.after(() => profile.close());
  const game = await Game.open(profile, `${site.url}#v=1&south=human&north=3&moves=${LONG_LOSS}`);
  const story = async () => {
    await game.page.getByRole("button", { name: /Your best move/ }).waitFor({ state: "attached" });
    await game.page.getByText("Still looking deeper").waitFor({ state: "detached" });
    return game.page.getByRole("button", { name: / · move \d+/ }).allTextContents();
  };
  await game.choose("Review");
  const told = await story();
  assert.match(told[0], /^Turning point · move 14\. You gave away a winning position/);
  const mistakes = told.filter((text) => /costs|gave away/.test(text));
  assert.deepEqual(mistakes.map((text) => Number(text.match(/\d+/))).sort((a, b) => a - b), [9, 14, 15]);

  await profile.route("**/ai_bg.wasm", () => {});
  await game.reload();
  assert.deepEqual(await story(), told);
});

test("the coach asks about a costly move, in a game from a link too", async (t) => {
  const profile = await newProfile(browser);
  t.after(() => profile.close());
  const link = `#north=2&position=${encodeURIComponent(THREATENED)}`;
  const game = await Game.open(profile, site.url + link);
  await game.turn();
  await game.click(game.pit("e1"));
  await game.says("You have a winning move, and this is not it. It lets Sower capture 4 seeds.");
  await game.choose("Choose again");
  await game.reaches(THREATENED);
  await game.turn();
  await game.play("a1");
  await game.says("No other move leads to a win.");
  assert.deepEqual(game.complaints, []);
});
