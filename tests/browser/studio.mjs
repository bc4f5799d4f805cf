// A game whose clock stands still, so that any moment can be photographed however slow the machine.

import { newProfile } from "./browser.mjs";
import { Game } from "./page.mjs";

/** Seven laps from e2 that end in a capture. */
export const RELAY = "#south=human&north=3&moves=f1a3f2a2d1b3";

export const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 1.5, hasTouch: true };
export const WIDE = { viewport: { width: 1280, height: 720 } };

/** Runs in the page. Time moves only by `tick`. */
function holdTime() {
  const { requestAnimationFrame: nextPaint } = globalThis;
  const waiting = new Map();
  let [now, lastId] = [0, 0];
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  globalThis.cancelAnimationFrame = (id) => waiting.delete(id);

  globalThis.tick = async (ms) => {
    now += ms;
    // A sleeping game looks at its clock again when the page comes into view.
    if (waiting.size === 0) document.dispatchEvent(new Event("visibilitychange"));
    await new Promise((painting) => nextPaint(painting));
    const due = [...waiting.values()];
    waiting.clear();
    due.forEach((callback) => callback(now));
    await new Promise((done) => setTimeout(done));
  };
}

export class Studio extends Game {
  /**
   * @param {import("../../scripts/js/playwright.mjs").Browser} browser
   * @param {string} url
   * @param {import("../../scripts/js/playwright.mjs").BrowserContextOptions} device
   * @param {Record<string, string>} saves What the browser has stored already.
   */
  static async enter(browser, url, device, saves = {}) {
    const profile = await newProfile(browser, { ...device, reducedMotion: "no-preference" });
    await profile.addInitScript(holdTime);
    await profile.addInitScript((saves) => Object.entries(saves).forEach(([name, text]) => (localStorage[name] ??= text)), saves);
    const studio = new Studio(await profile.newPage());
    studio.hasTouch = device.hasTouch;
    await studio.page.goto(url);
    while (!(await studio.position())) await studio.pass(0);
    await studio.pass(100, 20);
    return studio;
  }

  /**
   * @param {number} ms How much time is to pass.
   * @param {number} step The longest frame.
   */
  async pass(ms, step = 250) {
    do await this.page.evaluate((ms) => globalThis.tick(ms), Math.min(ms, step));
    while ((ms -= step) > 0);
  }

  nextFrame() {
    return this.pass(0);
  }

  /** @param {string} fragment A link, which is followed until its seeds lie still. */
  async show(fragment) {
    await this.page.evaluate((hash) => (location.hash = hash), fragment);
    await this.pass(100, 25);
    await this.pass(1500, 500);
  }

  /** @param {string} pit It is previewed: by the mouse, or by a first tap. */
  async point(pit) {
    this.pointed = await this.centreOf(pit);
    await (this.hasTouch ? this.page.touchscreen.tap(...this.pointed) : this.page.mouse.move(...this.pointed));
    await this.pass(3, 1);
  }

  /** Taps or clicks the pit that is previewed. */
  async pressAgain() {
    await (this.hasTouch ? this.page.touchscreen.tap(...this.pointed) : this.page.mouse.click(...this.pointed));
  }

  /** Plays the pit that is previewed. */
  async confirm() {
    const before = await this.position();
    await this.pressAgain();
    while ((await this.position()) === before) await this.pass(0);
  }

  /** @param {string} path */
  async photograph(path) {
    await this.page.screenshot({ path });
  }
}
