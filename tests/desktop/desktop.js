// Runs the built game on a virtual screen, and watches it through its pixels and its saves.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const BIN = resolve(process.env.SELUS_BIN ?? fileURLToPath(new URL("../../target/debug/selus", import.meta.url)));

const PATIENCE_MS = 180_000;

export async function until(what, look, everyMs = 50) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(everyMs)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

async function end(child, signal) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}

/** An X server of its own, as large as the game's first window. */
export class Screen {
  static async open() {
    const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]);
    const [number] = await once(server.stdout, "data");
    return Object.assign(new Screen(), { server, env: { DISPLAY: `:${parseInt(number)}` } });
  }

  run(program, ...args) {
    const env = { PATH: process.env.PATH, ...this.env };
    return execFileSync(program, args.map(String), { env, encoding: "utf8", timeout: PATIENCE_MS });
  }

  click([x, y]) {
    this.run("xdotool", "mousemove", x, y, "click", 1);
  }

  /** With no window manager, nothing else gives the game the keyboard. */
  focus() {
    this.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Selus$", "windowfocus", "--sync");
  }

  key(name) {
    this.run("xdotool", "key", name);
  }

  /** Red, green and blue, each from 0 to 255. */
  colour([x, y]) {
    const ppm = this.run("import", "-window", "root", "-crop", `1x1+${x}+${y}`, "-depth", 8, "-compress", "none", "ppm:-");
    return ppm.trim().split(/\s+/).slice(-3).map(Number);
  }

  close() {
    return end(this.server, "SIGTERM");
  }
}

/** A user with an empty home folder and no sound device, who is gone when the test ends. */
export class User {
  constructor(test, display = {}) {
    this.home = mkdtempSync(join(tmpdir(), "selus-"));
    this.folder = join(this.home, "data", "selus");
    writeFileSync(join(this.home, "no-sound.conf"), "");
    this.env = {
      HOME: this.home,
      LANG: "en_US.UTF-8",
      XDG_DATA_HOME: join(this.home, "data"),
      XDG_RUNTIME_DIR: this.home,
      ALSA_CONFIG_PATH: join(this.home, "no-sound.conf"),
      ...display,
    };
    test.after(async () => {
      await this.kill();
      rmSync(this.home, { recursive: true });
    });
  }

  prefer(settings) {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(join(this.folder, "settings.json"), JSON.stringify({ version: 1, data: settings }));
  }

  start(...args) {
    this.complaints = "";
    this.game = spawn(BIN, args, { cwd: this.home, env: this.env, stdio: ["ignore", "ignore", "pipe"] });
    this.game.stderr.on("data", (text) => (this.complaints += text));
  }

  async kill() {
    if (this.game) await end(this.game, "SIGKILL");
  }

  /** Waits for something that the game must live to bring about. */
  sees(what, look, everyMs) {
    return until(what, () => {
      if (this.game.exitCode === null && this.game.signalCode === null) return look();
      throw new Error(`The game ended before ${what}:\n${this.complaints}`);
    }, everyMs);
  }

  files() {
    return existsSync(this.folder) ? readdirSync(this.folder) : [];
  }

  /** The saved games, the latest first. Throws if one cannot be read. */
  games() {
    const read = (name) => {
      const { saved_at: savedAt, game } = JSON.parse(readFileSync(join(this.folder, name), "utf8")).data;
      const moves = game.record.replace(/^\[.*$/gm, "").match(/[a-f][1-3]/g) ?? [];
      return { name, savedAt, moves, players: game.players, result: /\[Result "(.*)"\]/.exec(game.record)[1] };
    };
    return this.files().filter((name) => /^game-\w+\.json$/.test(name)).map(read).sort((a, b) => b.savedAt - a.savedAt);
  }

  hasMoves(count) {
    return this.sees(`move ${count}`, () => this.games().find((game) => game.moves.length >= count));
  }

  /** The final count of the first game to end. */
  async finishes() {
    const { result } = await this.sees("the end", () => this.games().find((game) => game.result !== "*"));
    return result.split("-").map(Number);
  }
}
