// Here and not among the game's tests, because only the worker's solver is built for speed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile } from "./browser.js";
import { browser, site } from "./fixture.js";
import { Game } from "./page.js";

const LONG_LOSS = "a1a3f2b3c3a3e3c1f1d2e3e2c3b1e1e2c1b3e1d3e2c3d2b1b3e1e3a1d3b1b2a1b3c1f2e3d2b1b3e2c3d2c1b3f1f2e2d2f3e3d3c3b3";

test("the review offers the early moves that lost a game, before the proved slips after them", async (t) => {
  const profile = await newProfile(browser);
  t.after(() => profile.close());
  const game = await Game.open(profile, `${site.url}#v=1&south=human&north=3&moves=${LONG_LOSS}`);
  // The first third of the game takes the whole budget, move after move.
  game.page.setDefaultTimeout(900_000);
  await game.choose("Menu", "Review");
  await game.says("The bars show");
  const offered = await game.page.getByRole("button", { name: /gave up/ }).allTextContents();
  assert.deepEqual(offered.map((text) => Number(text.match(/\d+/))), [9, 15, 19]);
});
