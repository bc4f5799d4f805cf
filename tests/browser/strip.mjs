// Takes the pictures for scripts/pace: node strip.mjs FOLDER SECONDS_APART [wide]
// It plays the game in FOLDER/game.json again, in which a stand-in has chosen the moves.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "./browser.mjs";
import { serve } from "./site.mjs";
import { PHONE, Studio, WIDE } from "./studio.mjs";

const STEP_MS = 125;
const REACTION_MS = 1000;
const LONGEST_GAME_MS = 300_000;

const [folder, secondsApart, device] = process.argv.slice(2);
const { start, choices } = JSON.parse(readFileSync(join(folder, "game.json"), "utf8"));
const save = JSON.stringify({ version: 2, data: { saved_at: Date.now(), game: start } });

const site = await serve();
const browser = await launch();
try {
  const game = await Studio.enter(browser, site.url, device === "wide" ? WIDE : { ...PHONE, deviceScaleFactor: 1 }, {
    "selus/game-0000000000000001.json": save,
    "selus/reminder.json": JSON.stringify({ version: 1, data: { is_given: true } }),
  });
  await game.choose("Continue");

  let [now, nextPicture] = [0, 0];
  /** @param {number} ms Time passes, and each picture that falls due is taken. */
  const film = async (ms) => {
    for (const end = now + ms; now < end; now += STEP_MS) {
      if (now >= nextPicture) {
        await game.photograph(join(folder, `${(now / 1000).toFixed(2).padStart(6, "0")}s.png`));
        nextPicture += 1000 * Number(secondsApart);
      }
      await game.pass(STEP_MS);
    }
  };
  const isOffered = (/** @type {string} */ name) => game.button(name).count();

  while (!(await isOffered("Review"))) {
    if (now > LONGEST_GAME_MS) throw new Error(`The game is stuck at ${await game.position()}.`);
    const pit = choices[await game.position()];
    if (await isOffered("Play it anyway")) {
      await film(REACTION_MS);
      await game.choose("Play it anyway");
    } else if (await isOffered("Finish now")) {
      await film(REACTION_MS);
      if (await isOffered("Finish now")) await game.choose("Finish now");
    } else if (pit && (await game.pit(pit).isEnabled())) {
      await film(REACTION_MS);
      await game.point(pit);
      await film(REACTION_MS);
      await game.pressAgain();
    }
    await film(STEP_MS);
  }
  await film(2000 * Number(secondsApart));
  if (game.complaints.length > 0) throw new Error(game.complaints.join("\n"));
} finally {
  await browser.close();
  site.close();
}
