import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { newProfile } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { Game, START } from "./page.mjs";
import { DIST } from "./site.mjs";

/** itch.io refuses a web game with more. */
const MOST_FILES = 1000;

test("the zip for itch.io has the page at its top, and plays once it is unpacked", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "selus-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const env = { ...process.env, SELUS_DIST: DIST, CARGO_TARGET_DIR: folder };
  const archive = execFileSync("scripts/package-itch", { env, encoding: "utf8" }).trim();
  site.root = join(folder, "site");
  execFileSync("unzip", ["-q", archive, "-d", site.root]);
  const files = readdirSync(site.root, { recursive: true });
  assert.ok(files.includes("index.html") && files.length <= MOST_FILES);
  assert.deepEqual(files.filter((name) => /\.(br|gz)$/.test(name)), []);

  const game = await Game.open(await newProfile(browser), `${site.url}#north=3`);
  await game.reaches(START);
  await game.play("a1");
  await game.says("Herder played");
  assert.deepEqual(game.complaints, []);
});
