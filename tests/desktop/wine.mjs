// The Windows game under Wine, for scripts/check-windows.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { BIN, User } from "./desktop.mjs";
import { centreOf, Screen } from "./screen.mjs";

class WineUser extends User {
  folder = join(process.env.WINEPREFIX, "drive_c/users", userInfo().username, "AppData/Roaming/selus/data");

  /** @param {string[]} args */
  start(...args) {
    this.complaints = "";
    this.game = spawn("wine", [BIN, ...args], { env: { ...process.env, ...this.env }, stdio: ["ignore", "ignore", "pipe"] });
    this.game.stderr.on("data", (text) => (this.complaints += text));
  }
}

/** @param {number[]} point It is moved by the border and the title bar that Wine draws. */
const inFrame = ([x, y]) => [x + 4, y + 23];

for (const backend of ["vulkan", "gl"]) {
  test(`with ${backend}, a click plays a move, and the computer's answer is drawn and saved`, async (t) => {
    const screen = await Screen.open();
    const user = new WineUser(t, { ...screen.env, WGPU_BACKEND: backend });
    // Wine's desktop outlives the game, and would serve the next one on a screen that has gone.
    t.after(() => spawnSync("wineserver", ["--kill"]));
    t.after(() => screen.close());
    screen.colour = (point) => Screen.prototype.colour.call(screen, inFrame(point));
    rmSync(user.folder, { recursive: true, force: true });
    user.start("--south", "human", "--north", "3", "--seed", "1");
    await user.sees("the first move", () => user.games().length > 0 || screen.click(inFrame(centreOf("a1"))), 2000);
    const { moves } = await user.hasMoves(2);
    await user.sees("the answer's weg", () => screen.showsWeg(moves[1] === "f3" ? "c3" : "c2"));
    assert.doesNotMatch(user.complaints, /panicked|ERROR/);
  });
}
