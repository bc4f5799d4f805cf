import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { AFTER_A1, Game, START } from "./page.mjs";

const AFTER_RACE = "5,5,1,0,5,1/5,1,4,4,1,5/1,5,0,1,5,5 0-0 s - 0";
const RULE_SETS = {
  selus: /^Rules: Selus$/,
  "selus,opening=long": /^Rules: Selus\W+long opening$/,
  "selus,opening=race": /^Rules: Selus\W+racing start$/,
  "selus,wegs=half": /^Rules: Selus\W+baskets by half$/,
  "selus,opening=long,wegs=half": /^Rules: Selus\W+long opening\W+baskets by half$/,
  "selus,opening=race,wegs=half": /^Rules: Selus\W+racing start\W+baskets by half$/,
  massawa: /Massawa$/,
  adowa: /Adowa$/,
};

const lines = readFileSync(new URL("../conformance/games.jsonl", import.meta.url), "utf8").trim().split("\n");
const GAMES = lines.map((line) => JSON.parse(line));

/** Each barn with the seeds on its half. The first nine pits written are North's. */
function countByHalf(position) {
  const [board, barns] = position.split(" ");
  const pits = board.match(/\d+/g).map(Number);
  const north = pits.slice(0, 9).reduce((sum, seeds) => sum + seeds, Number(barns.split("-")[1]));
  return [54 - north, north];
}

/** Who owns the wegs changes no move, so one game serves for both ways of counting. */
function knownGame(rules) {
  const byMaker = rules.replace(",wegs=half", "");
  const tellsApart = ({ after, score }) => countByHalf(after).join("-") !== score;
  const { moves, after, score } = GAMES.find((game) => game.rules === byMaker && game.position === "startpos" && tellsApart(game));
  return { moves: moves.split(" "), after, count: rules === byMaker ? score.split("-").map(Number) : countByHalf(after) };
}

const profile = await newProfile(browser);
await profile.addInitScript(prefer, { speed: "instant", play_only_move: false });
const game = await Game.open(profile, `${site.url}#v=1&moves=a1`);

afterEach(() => assert.deepEqual(game.complaints.splice(0), []));

test("a link opens straight into its game, and a bad one leaves it alone", async () => {
  await game.reaches(AFTER_A1);
  await game.follow("#moves=b1", AFTER_A1);
  await game.says(/b1.*first move begins at an end/, "alert");
  assert.equal(await game.position(), AFTER_A1);
});

for (const [rules, name] of Object.entries(RULE_SETS)) {
  test(`${rules} opens from its link, and counts in its own way`, async () => {
    const start = rules.includes("race") ? AFTER_RACE : START;
    await game.follow(`#v=1&rules=${rules}`, start);
    await game.page.locator("#mirror").getByText(name).waitFor({ state: "attached" });

    const { moves, after, count } = knownGame(rules);
    const last = moves.pop();
    await game.page.goto(`${site.url}#v=1&rules=${rules}&moves=${moves.join("")}`);
    await game.leaves(start);
    await game.play(last);
    assert.equal(await game.position(), after);
    assert.deepEqual(await game.totals(), count);
  });
}

test("a certain win is announced, and one press has the worker sow the rest", async () => {
  const position = "0,2,0,1,4n,0/0,0,0,2,0,1/2,1,0,0,0,0 26-15 s - 0";
  await game.follow(`#north=1&position=${position.replaceAll(" ", "+")}`, position);
  await game.play("d2");
  await game.says("You win!");
  await game.choose("Finish now");
  const [mine, theirs] = await game.totals();
  assert.ok(mine >= 28 && mine + theirs === 54);
});
