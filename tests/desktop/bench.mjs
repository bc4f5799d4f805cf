// Times the desktop game under Xvfb, and the engine beside it. See scripts/bench-desktop.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { median, ROUNDS } from "../browser/bench/statistics.mjs";
import { BIN, User } from "./desktop.mjs";
import { centreOf, Screen } from "./screen.mjs";

const POLL_MS = 5;
const GAME = "f1 a3 e1 f3 f2 f1 b2 e2 e3 b1 a3 e2 d3 c1 f3 f1 a2 a1 b2 e2 e3 c1 d3";
const ON_THE_BOARD = [230, 300];
const ON_THE_SEA = [560, 80];
const IN_ABOUTS_PICTURE = [420, 260];
const JOURNEY_BUTTON = [670, 602];
const NEW_GAME_BUTTON = [518, 660];
const PRIZES_DONE_BUTTON = [400, 550];
const NEXT_RIVAL_BUTTON = [735, 688];
/** A screen is at rest by then, and the next click is not taken for a double click. */
const REST_MS = 700;

/**
 * @typedef {object} Route
 * @property {number[][]} clicks They begin on the title, or on the result of `finishedGame`. The last is timed.
 * @property {string} [finishedGame]
 * @property {(screen: Screen) => boolean} [isShown] Without this, any change to the board will do.
 */

/** @type {Record<string, Route>} */
const SCREENS = {
  "A plain menu": { clicks: [[1066, 660]] },
  Settings: { clicks: [[967, 660]] },
  "New game": { clicks: [NEW_GAME_BUTTON] },
  "Play a friend": { clicks: [[847, 602]] },
  "Your record": { clicks: [[387, 660]] },
  Rules: { clicks: [[735, 660]] },
  "About the game": { clicks: [NEW_GAME_BUTTON, [700, 436], [640, 600]], isShown: (screen) => screen.colour(IN_ABOUTS_PICTURE)[0] > 150 },
  "The map": { clicks: [JOURNEY_BUTTON], isShown: (screen) => screen.colour(ON_THE_SEA)[2] > 70 },
  "Boards and seeds": { clicks: [JOURNEY_BUTTON, [360, 380]], isShown: (screen) => screen.showsMainButton(PRIZES_DONE_BUTTON) },
  "The daily haul": { clicks: [[1025, 602]] },
  "A puzzle": { clicks: [[250, 660]] },
  "A game": { clicks: [NEW_GAME_BUTTON, [450, 622]], isShown: (screen) => screen.showsGame() },
  "A review": { finishedGame: `#south=human&north=3&moves=${GAME.replaceAll(" ", "")}`, clicks: [[793, 688]] },
};

/** The engine's arguments and its input, for each of its tasks. */
const ENGINE_TASKS = {
  "Start and list the moves": [[], "query moves"],
  "Level 3's move": [[], "setoption name Level value 3\nposition startpos moves f1 a3\ngo"],
  "Level 6 on its whole budget": [[], "position startpos moves f1\ngo"],
  "Replay a game": [["replay", "-"], GAME],
  "Replay it with 1 MB of spaces": [["replay", "-"], GAME.replace(" ", " ".repeat(1e6))],
  "Review a game": [["review", "-"], GAME],
};

/** @type {Record<string, number[]>} */
const figures = {};

/**
 * @param {string} name
 * @param {() => unknown} work
 */
async function time(name, work) {
  const began = performance.now();
  await work();
  (figures[name] ??= []).push(performance.now() - began);
}

/** @param {(user: User, screen: Screen) => Promise<void>} visit It is given a user who has compiled no shader yet. */
async function asNewUser(visit) {
  const [screen, endings] = [await Screen.open(), []];
  const user = new User({ after: (ending) => endings.push(ending) }, screen.env);
  user.prefer({ speed: "instant" });
  await visit(user, screen);
  await Promise.all(endings.map((ending) => ending()));
  await screen.close();
}

/**
 * @param {string} name
 * @param {User} user
 * @param {Screen} screen
 */
function timeStart(name, user, screen) {
  return time(name, () => {
    user.start();
    return user.sees("the title", () => screen.showsTitle(), POLL_MS);
  });
}

/** @param {string} name */
function openScreen(name) {
  const { clicks, finishedGame, isShown } = SCREENS[name];
  return asNewUser(async (user, screen) => {
    if (finishedGame) {
      user.start(finishedGame);
      await user.sees("the result", () => screen.showsMainButton(NEXT_RIVAL_BUTTON));
    } else {
      await timeStart("Start", user, screen);
    }
    await sleep(REST_MS);
    for (const click of clicks.slice(0, -1)) {
      screen.click(click);
      await sleep(REST_MS);
    }
    const board = () => String(screen.colour(ON_THE_BOARD));
    const before = board();
    await time(name, () => {
      screen.click(clicks.at(-1));
      return user.sees(name, () => (isShown ? isShown(screen) : board() !== before), POLL_MS);
    });
  });
}

function startWithLargeLibrary() {
  return asNewUser(async (user, screen) => {
    const game = { origin: "here", record: GAME, ply: 23, players: { south: "human", north: { computer: 1 } }, seed: 1, series: null };
    for (let id = 1; id <= 5000; id++) {
      const file = join(user.folder, `game-${id.toString(16).padStart(16, "0")}.json`);
      writeFileSync(file, JSON.stringify({ version: 2, data: { saved_at: id, game } }));
    }
    await timeStart("Start, with 5,000 saved games and no index", user, screen);
  });
}

function playMove() {
  return asNewUser(async (user, screen) => {
    user.start("--south", "human", "--north", "human");
    await user.sees("the game", () => screen.showsSeedsIn("f3"));
    await sleep(500);
    await time("A move", () => {
      screen.click(centreOf("a1"));
      return user.sees("the weg", () => screen.showsWeg("d1"), POLL_MS);
    });
  });
}

for (let round = 0; round < ROUNDS; round++) {
  for (const name of Object.keys(SCREENS)) await openScreen(name);
  await startWithLargeLibrary();
  await playMove();
  for (const [name, [args, input]] of Object.entries(ENGINE_TASKS)) {
    await time(`Engine: ${name}`, () => execFileSync(join(dirname(BIN), "selus-engine"), args, { input }));
  }
}
for (const [name, times] of Object.entries(figures)) console.log(`${name}: ${median(times).toFixed(0)} ms`);
