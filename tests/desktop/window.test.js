import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Screen, User } from "./desktop.js";

// Where things lie in a window of 1280×720.
const PLAY = [430, 596];
const A1 = [308, 478];

const screen = await Screen.open();
after(() => screen.close());

const isAmber = ([red, green, blue]) => red > 220 && green > 160 && blue < 130;

test("real clicks press Play and play a move, and the computer answers", async (t) => {
  const user = new User(t, screen.env);
  user.start("--seed", "1");
  await user.sees("the Play button", () => isAmber(screen.colour(PLAY)), 300);
  screen.click(PLAY);
  await user.sees("the board", () => !isAmber(screen.colour(PLAY)), 300);
  screen.click(A1);

  const { moves, players } = await user.hasMoves(2);
  assert.deepEqual(players, { south: "human", north: { computer: 1 } });
  assert.match(moves.join(" "), /^a1 [af]3$/);
  assert.doesNotMatch(user.complaints, /panicked|ERROR/);
});

test("two computers play a game to its end", async (t) => {
  const user = new User(t, screen.env);
  user.prefer({ speed: "instant", reduced_motion: true });
  user.start("--south", "1", "--north", "1", "--seed", "1");
  const [south, north] = await user.finishes();
  assert.equal(south + north, 54);
  assert.doesNotMatch(user.complaints, /panicked|ERROR/);
});
