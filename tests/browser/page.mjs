// Drives the game as a player would, seeing it only through what the page offers a screen reader.

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const START = "3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 0-0 s sn 0";
export const AFTER_A1 = "3,3,3,3,3,3/3,3,3,3,3,3/0,4,4,4s,3,3 0-0 n n 0";
export const AFTER_A1_F3 = "3,3,4n,4,4,0/3,3,3,3,3,3/0,4,4,4s,3,3 0-0 s - 0";

const PATIENCE_MS = Number(process.env.SELUS_PATIENCE ?? 180) * 1000;

export async function until(what, look) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** The game in a page, or in one of its frames. */
export class Game {
  constructor(page) {
    this.page = this.frame = page;
    this.complaints = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.complaints.push(String(error)));
    page.on("console", (message) => {
      const isOurs = !/Playwright|GL Driver Message/.test(message.text());
      // A static host need not have it, and the game says so.
      const isSeekingServer = message.location().url.endsWith("/live.json");
      if (isOurs && !isSeekingServer && ["error", "warning"].includes(message.type())) this.complaints.push(message.text());
    });
  }

  static async visit(context, url) {
    const game = new Game(await context.newPage());
    await game.page.goto(url);
    return game;
  }

  static async open(context, url) {
    const game = await Game.visit(context, url);
    await game.started();
    return game;
  }

  async started() {
    await this.frame.waitForSelector("main[data-position]");
    await this.frame.waitForSelector("#curtain", { state: "hidden" });
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Follows a link in the open page, which is much quicker than loading it again. */
  async follow(fragment, position) {
    await this.frame.evaluate((hash) => {
      history.replaceState(null, "", location.pathname);
      location.hash = hash;
    }, fragment);
    await this.reaches(position);
  }

  button(name) {
    return this.frame.getByRole("button", { name, exact: true });
  }

  /** Presses a control as a screen reader does, once it is enabled, even if it is scrolled out of sight. */
  async activate(control) {
    const usable = control.and(this.frame.locator(':not([aria-disabled="true"])'));
    // A button may leave the page between being found and being pressed.
    await until("a press to land", () => usable.evaluate((button) => (button.click(), button.isConnected)));
    await this.nextFrame();
  }

  /** Until then the page still has the last screen's buttons, whose names the next may share. */
  nextFrame() {
    return this.frame.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  }

  async choose(...names) {
    for (const name of names) await this.activate(this.button(name));
  }

  /** @param {string} start What the label of a button begins with. */
  chooseBy(start) {
    return this.activate(this.frame.locator(`button[aria-label^="${start}"]`));
  }

  /**
   * Tabs to a control, and presses it.
   * @param {string[]} names Labels or pits, of which the first to be reached will do.
   */
  async press(names, key = "Enter") {
    const { keyboard } = this.page;
    const focus = () => this.frame.evaluate(() => document.activeElement.dataset.pit ?? document.activeElement.ariaLabel);
    // The game takes a key that follows another at once, with the focus unmoved, for one too many.
    await keyboard.press("Tab");
    await until(`the focus to reach ${names}`, async () => names.includes(await focus()) || keyboard.press("Tab"));
    await keyboard.press(key);
  }

  /** Takes aim first: a click where the last one fell may be taken for one too many. */
  async click(control) {
    await this.page.mouse.move(1, 1);
    await control.click();
  }

  /** A finger cannot take aim, so it waits until it cannot be taken for a double tap. */
  async tap(control) {
    await sleep(600);
    await control.tap();
  }

  /** The first tap previews, and the second plays. */
  async tapToPlay(name) {
    await this.tap(this.pit(name));
    await this.pit(name).and(this.frame.getByLabel(/\. /)).waitFor();
    await this.pit(name).tap();
  }

  pit(name) {
    return this.frame.locator(`button[data-pit="${name}"]`);
  }

  /** @param {string} name A pit, whose middle is given as x and y. */
  async centreOf(name) {
    const { x, y, width, height } = await this.pit(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Clicks a pit once it may be played, and waits for the move to count. */
  async play(name) {
    const before = await this.position();
    await this.click(this.pit(name));
    await this.leaves(before);
  }

  position() {
    return this.frame.getAttribute("main", "data-position");
  }

  async reaches(position) {
    await this.frame.waitForSelector(`main[data-position="${position}"]`).catch(async (error) => {
      assert.equal(await this.position(), position);
      throw error;
    });
  }

  leaves(position) {
    return this.frame.waitForSelector(`main:not([data-position="${position}"])`);
  }

  says(text, role = "status") {
    return this.frame.getByRole(role).filter({ hasText: text }).first().waitFor({ state: "attached" });
  }

  /** Leaves the first boards, and then the guided game, for an ordinary one. */
  async skipTips() {
    await this.choose("Skip", "Skip tips");
    await this.says("Coffee first", "alert");
  }

  /** The pits that may be played, once there are any. */
  async turn() {
    const found = await this.frame.waitForFunction(() => {
      const pits = [...document.querySelectorAll('button[data-pit][aria-disabled="false"]')];
      return pits.length > 0 && pits.map((pit) => pit.dataset.pit);
    });
    return found.jsonValue();
  }

  /**
   * Plays a first game to its end, and gives the tips that had to be put away.
   * @param {(pits: string[]) => Promise<void>} move Is handed the playable pits.
   * @param {(name: string) => Promise<void>} press Presses a button.
   */
  async playOut(move, press) {
    const next = '[aria-label="Got it"], [aria-label="Review"], button[data-pit][aria-disabled="false"]';
    const [tips, status] = [[], () => this.frame.getByRole("status").textContent()];
    for (;;) {
      await this.frame.waitForSelector(next, { state: "attached" });
      const [before, said] = [await this.position(), await status()];
      if (await this.button("Got it").count()) {
        tips.push(said);
        await press("Got it");
        await until("the tip to go", async () => (await status()) !== said);
      } else if (await this.button("Review").count()) {
        return tips;
      } else {
        await move(await this.turn());
        await this.leaves(before);
      }
    }
  }

  /** The result's totals, the near player's first. */
  async totals() {
    // A win is announced before the end, and a friend's last moves would wait behind an open menu.
    await this.button("Review").waitFor({ state: "attached" });
    await this.choose("Menu", "Scoring");
    const totals = await this.frame.getByText(/^Total: /).textContent();
    await this.page.keyboard.press("Escape");
    await this.frame.getByText(/^Total: /).waitFor({ state: "detached" });
    await this.choose("Continue");
    return totals.match(/\d+/g).map(Number);
  }

  /** The moves of each saved game, sorted. */
  savedGames() {
    return this.frame.evaluate(() => {
      const saves = Object.entries(localStorage).filter(([name]) => name.startsWith("selus/game-"));
      return saves.map(([, json]) => JSON.parse(json).data.game.record.split("\n\n")[1].trim()).sort();
    });
  }

  /** Keeps a picture to look at, if SELUS_SHOTS names a folder. */
  async shoot(name) {
    if (process.env.SELUS_SHOTS) await this.page.screenshot({ path: join(process.env.SELUS_SHOTS, `${name}.png`) });
  }
}
