// Starts Chromium, with WebGL2 drawn in software.

import { execFileSync } from "node:child_process";
import { chromium } from "../../scripts/js/playwright.mjs";

const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];

function chromiumPath() {
  return process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
}

export function launch(flags = []) {
  return chromium.launch({ executablePath: chromiumPath(), args: [...FLAGS, ...flags] });
}

/** A profile with nothing saved. Small and calm unless told otherwise, because frames are costly. */
export function newProfile(browser, options = {}) {
  return browser.newContext({
    viewport: { width: 640, height: 360 },
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
}

/** Runs in the page before the game: saves these settings, unless the player has some, and spares them the offer of a backup. */
export function prefer(settings) {
  localStorage["selus/settings.json"] ??= JSON.stringify({ version: 1, data: { partner: "companion", ...settings } });
  localStorage["selus/reminder.json"] ??= JSON.stringify({ version: 1, data: { is_given: true, has_offered_notifications: true } });
}
