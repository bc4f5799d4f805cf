// Serves dist/ from a subfolder with no special headers, and drives the game as a player would.

import { execFileSync } from "node:child_process";
import { createReadStream, existsSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const DIST = process.env.SELUS_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));
export const START = "3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 0-0 s sn 0";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const FOLDER = "/games/selus/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** `site.root` may be changed to publish another release, and `site.broken` to fail some files. */
export async function serve() {
  const site = { root: DIST, broken: /^$/ };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (pathname === "/frame") {
      response.setHeader("Content-Type", "text/html");
      return response.end(`<iframe src="${FOLDER}" width="700" height="400"></iframe>`);
    }
    const file = join(site.root, pathname.slice(FOLDER.length) || "index.html");
    if (!pathname.startsWith(FOLDER) || !existsSync(file) || site.broken.test(pathname)) {
      return response.writeHead(404).end();
    }
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    createReadStream(file).pipe(response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch(args = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...args] });
}

/** The game in a page or a frame, seen only through what the page offers a screen reader. */
export class Game {
  constructor(page) {
    this.page = page;
  }

  static async open(context, url) {
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    const game = new Game(page);
    game.errors = [];
    page.on("pageerror", (error) => game.errors.push(error));
    await page.goto(url);
    await game.started();
    return game;
  }

  started() {
    return this.page.waitForSelector("main[data-position]");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  pit(name) {
    return this.page.locator(`button[data-pit="${name}"]`);
  }

  position() {
    return this.page.getAttribute("main", "data-position");
  }

  reaches(position) {
    return this.page.waitForSelector(`main[data-position="${position}"]`);
  }

  leaves(position) {
    return this.page.waitForSelector(`main:not([data-position="${position}"])`);
  }

  says(text, role = "status") {
    return this.page.getByRole(role).filter({ hasText: text }).waitFor({ state: "attached" });
  }

  /** The pits that may be played, once there are any. None once the result is shown. */
  async turn() {
    const playable = this.page.locator('button[data-pit][aria-disabled="false"]');
    await playable.or(this.button("Rematch")).first().waitFor();
    return playable.evaluateAll((pits) => pits.map((pit) => pit.dataset.pit));
  }
}
