// An X server as large as the game's first window, with a real pointer and pixels to look at.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { end, until } from "./desktop.js";

// Where things lie in a window of 1280×720. Play and Continue take turns as the main button.
export const MAIN_BUTTON = [430, 596];
const NEAR_BARN_MARKER = [1119, 177];
export const centreOf = ([column, row]) => [Math.round(308 + 132.5 * "abcdef".indexOf(column)), Math.round(626.5 - 148.5 * row)];
const markerOf = (pit) => centreOf(pit).map((coordinate) => coordinate - 42);

const isAmber = ([red, green, blue]) => red > 200 && green > 140 && blue < 120;
const isTeal = ([red, green, blue]) => red < 140 && green > 160 && blue > 140;

export class Screen {
  static async open() {
    const folder = mkdtempSync(join(tmpdir(), "selus-"));
    const flags = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", folder, "-nocursor", "-noreset", "-nolisten", "tcp"];
    const server = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
    const number = await until("Xvfb to start", () => server.stdout.read());
    return Object.assign(new Screen(), { folder, server, env: { DISPLAY: `:${parseInt(number)}` } });
  }

  click([x, y]) {
    execFileSync("xdotool", ["mousemove", x, y, "click", 1].map(String), { env: { PATH: process.env.PATH, ...this.env } });
  }

  /** Red, green and blue. The server keeps its screen in a file, in the XWD format. */
  colour([x, y]) {
    const dump = readFileSync(join(this.folder, "Xvfb_screen0"));
    const [header, rowBytes, colours] = [0, 48, 76].map((offset) => dump.readUInt32BE(offset));
    const pixel = header + 12 * colours + y * rowBytes + 4 * x;
    return [dump[pixel + 2], dump[pixel + 1], dump[pixel]];
  }

  isBlank() {
    return [MAIN_BUTTON, NEAR_BARN_MARKER].every((point) => this.colour(point).every((light) => light === 0));
  }

  showsTitle() {
    return isAmber(this.colour(MAIN_BUTTON));
  }

  showsGame() {
    return isAmber(this.colour(NEAR_BARN_MARKER)) && !this.showsTitle();
  }

  showsWeg(pit) {
    const colour = this.colour(markerOf(pit));
    return isAmber(colour) || isTeal(colour);
  }

  async close() {
    await end(this.server, "SIGTERM");
    rmSync(this.folder, { recursive: true });
  }
}
