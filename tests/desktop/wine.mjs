// The Windows game under Wine, for scripts/check-windows.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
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

for (const backend of ["vulkan", "gl"]) {
  test(`with ${backend}, a click plays a move, and the computer's answer is drawn and saved`, async (t) => {
    const screen = await Screen.open();
    const user = new WineUser(t, { ...screen.env, WGPU_BACKEND: backend });
    t.after(() => screen.close());
    rmSync(user.folder, { recursive: true, force: true });
    user.start("--south", "human", "--north", "3", "--seed", "1");
    await user.sees("the game", () => screen.showsSeedsIn("f3") && screen.showsSeedsIn("a1"));
    screen.click(centreOf("a1"));
    const { moves } = await user.hasMoves(2);
    await user.sees("the answer's weg", () => screen.showsWeg(moves[1] === "f3" ? "c3" : "c2"));
    assert.doesNotMatch(user.complaints, /panicked|ERROR/);
  });
}
