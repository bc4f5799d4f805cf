// A short tour in WebKit and in Firefox. The other tests know only Chromium.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { isSouths, MOVES } from "../friends.mjs";
import { Server } from "../live/server.mjs";
import { AFTER_A1, AFTER_A1_F3, START, until } from "../page.mjs";
import { serve } from "../site.mjs";
import { ENGINES } from "./engines.mjs";
import { button, PLAYABLE, Player, StalledStart } from "./player.mjs";

const NAMES = process.env.SELUS_ENGINES?.split(" ") ?? Object.keys(ENGINES);

const site = await serve();
after(() => site.close());

/**
 * A test that begins again, once, if a start stalls. About one in a hundred does in WebKitGTK under Xvfb.
 * @param {string} name
 * @param {(t: import("node:test").TestContext) => Promise<void>} steps
 */
function tour(name, steps) {
  test(name, (t) => steps(t).catch((error) => {
    if (!(error instanceof StalledStart)) throw error;
    t.diagnostic(`A start stalled. ${error.message}`);
    return steps(t);
  }));
}

/** @param {string} name */
const pit = (name) => `${PLAYABLE}[data-pit="${name}"]`;

/** Runs in the page. WebDriver can choose a file only through an input that is in the document. */
function keepChooserInPage() {
  HTMLInputElement.prototype.click = function () {
    document.body.append(this);
  };
}

/**
 * Plays the first pit that can be, and presses what stands in the way, until a button comes.
 * @param {Player} player
 * @param {string} end
 * @param {string} between
 */
async function playUntil(player, end, between) {
  for (;;) {
    await player.find([button(end), button(between), PLAYABLE].join());
    if (await player.has(button(end))) return;
    await ((await player.has(button(between))) ? player.press(between) : player.play(PLAYABLE));
  }
}

for (const name of NAMES) {
  tour(`${name}: a first game is played to its end, through a reload`, async (t) => {
    const player = await Player.launch(t, name);
    await player.arrive(site.url);
    await player.shows("title");
    await player.press("Play", "Skip");
    await player.reaches(START);
    await player.play(pit("a1"));
    await player.press("Got it");
    await player.reads(/Guide played/);
    const position = await player.position();
    await player.shows("game");

    await player.reload();
    await player.press("Continue");
    await player.reaches(position);
    await playUntil(player, "Review", "Got it");
    await player.shows("result");
  });

  tour(`${name}: the map is drawn`, async (t) => {
    const player = await Player.launch(t, name);
    await player.arrive(site.url);
    await player.press("Journey");
    await player.reads(/Next stop/);
    await player.shows("map", { sea: 0.3 });
  });

  tour(`${name}: a saved file opens again`, async (t) => {
    const player = await Player.launch(t, name);
    await player.arrive(site.url, `${site.url}#moves=a1f3`);
    await player.press("Menu", "Tools", "Save file");
    const files = () => readdirSync(player.env.HOME, { recursive: true });
    const file = join(player.env.HOME, await until("the download", () => files().find((path) => path.endsWith(".selus"))));
    await until("the whole record", () => readFileSync(file, "utf8").endsWith("\n\na1 f3\n"));

    await player.run(() => (location.hash = "moves=a1"));
    await player.reaches(AFTER_A1);
    await player.run(keepChooserInPage);
    await player.press("Menu", "Tools", "Open file");
    await (await player.find("input[type=file]")).sendKeys(file);
    await player.reaches(AFTER_A1_F3);
  });

  tour(`${name}: the daily haul is played, and its lines are copied to share`, async (t) => {
    const player = await Player.launch(t, name);
    await player.arrive(site.url, `${site.url}#v=3&haul=3`);
    await player.shows("haul");
    await playUntil(player, "Share", "Try again");
    await player.press("Share");
    const [, link] = await player.copied(/^Selus daily haul #3\n(?:[🌼⚪]{9} \d+\/\d+\n){1,3}(\S+)$/u);
    assert.equal(link, `${site.url}#v=3&haul=3`);
  });
}

tour(`${NAMES[0]} and ${NAMES.at(-1)} play a live game`, async (t) => {
  const server = await Server.open(t);
  const [ann, bob] = [await Player.launch(t, NAMES[0]), await Player.launch(t, NAMES.at(-1))];
  await ann.arrive(server.url);
  await ann.press("Play a friend", "Live");
  await ann.giveName("Ann");
  await ann.press("Invite", "Send invite");
  const [invite] = await ann.copied(/http\S+\/join\/\S+/);
  await bob.arrive(server.url, invite);
  await bob.reads(/Ann invites you/);
  await bob.giveName("Bob");
  await bob.press("Join");

  for (const move of MOVES) await (isSouths(move) ? ann : bob).play(pit(move));
  await Promise.all([ann.reads(/Bob wins/), bob.reads(/You win!/)]);
  await server.receives(invite, MOVES);
  for (const player of [ann, bob]) await player.shows("live");
});
