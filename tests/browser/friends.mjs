// What two distant friends do, by link or live.

import { newProfile, prefer } from "./browser.mjs";
import { Game, until } from "./page.mjs";

/** It ends 25-29. */
export const MOVES = "f1 a3 e1 f3 f2 f1 b2 e2 e3 b1 a3 e2 d3 c1 f3 f1 a2 a1 b2 e2 e3 c1 d3".split(" ");

/** @param {string} pit */
export const isSouths = (pit) => /^(.1|[def]2)$/.test(pit);

/** Runs in the page. */
function keepWhatIsShared() {
  navigator.share = async ({ text }) => void (globalThis.shared = text);
}

export class Friend extends Game {
  /**
   * A device of their own, which is closed when the test ends.
   * @param {import("node:test").TestContext} t
   * @param {import("../../scripts/js/playwright.mjs").Browser} browser
   * @param {string} url
   * @param {import("../../scripts/js/playwright.mjs").BrowserContextOptions} [options]
   */
  static async arrive(t, browser, url, options) {
    const profile = await newProfile(browser, options);
    t.after(() => profile.close());
    await profile.addInitScript(prefer, { speed: "instant", play_only_move: false });
    await profile.addInitScript(keepWhatIsShared);
    return Friend.inTab(profile, url);
  }

  /**
   * @param {import("../../scripts/js/playwright.mjs").BrowserContext} profile
   * @param {string} url
   */
  static async inTab(profile, url) {
    const friend = new Friend(await profile.newPage());
    await friend.page.goto(url);
    await friend.started();
    return friend;
  }

  /** @param {string} name */
  async giveName(name) {
    await this.page.getByLabel("Your name").fill(name);
    await this.nextFrame();
  }

  /** @param {string} label A button that opens the share sheet, whose text is a sentence and a link. The link is given. */
  async share(label) {
    await this.page.evaluate(() => delete globalThis.shared);
    await this.choose(label);
    const text = await until("the share sheet", () => this.page.evaluate(() => globalThis.shared));
    return text.match(/^\p{Lu}.*Selus.*: (http\S+)$/u)[1];
  }

  /** @param {string} name Makes a live game, and gives its invite. */
  async invite(name) {
    await this.chooseBy("Play a friend");
    await this.chooseBy("Live");
    await this.giveName(name);
    await this.choose("Invite");
    return this.share("Send invite");
  }

  /** @param {string} name */
  async join(name) {
    await this.reads("invites you to a live game");
    await this.giveName(name);
    await this.choose("Join");
  }

  /** @param {string} pit It is played once it may be. */
  async move(pit) {
    await this.pit(pit).and(this.page.locator('[aria-disabled="false"]')).waitFor({ state: "attached" });
    const before = await this.position();
    // A press during a sowing only skips it.
    await until(`${pit} to be played`, async () => {
      await this.pit(pit).evaluate((button) => button.click());
      await this.nextFrame();
      await this.nextFrame();
      return (await this.position()) !== before;
    });
  }

  /** @param {string | RegExp} text */
  reads(text) {
    return this.page.locator("#mirror").getByText(text).first().waitFor({ state: "attached" });
  }

  canPlay() {
    return this.page.evaluate(() => document.querySelector('[data-pit][aria-disabled="false"]') !== null);
  }
}
