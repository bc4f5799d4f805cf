import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, site } from "./fixture.mjs";
import { Friend } from "./friends.mjs";
import { AFTER_A1, AFTER_A1_F3 } from "./page.mjs";

test("on a static host two devices play by link, through the share sheet and the clipboard", async (t) => {
  const ann = await Friend.arrive(t, browser, site.url);
  await ann.chooseBy("Play a friend");
  await ann.reads("Live games are not offered on this site");
  await ann.chooseBy("By link");
  await ann.giveName("Ann <b>");
  await ann.choose("Start");
  await ann.move("a1");
  const first = await ann.share("Send move");
  assert.equal(await ann.canPlay(), false);

  const bob = await Friend.arrive(t, browser, first, { permissions: ["clipboard-read", "clipboard-write"] });
  await bob.reads("Ann <b> invites you to a game.");
  await bob.reload();
  await bob.giveName("Bob");
  await bob.page.keyboard.press("Enter");
  await bob.reaches(AFTER_A1);
  await bob.move("f3");
  await bob.reload();
  await bob.page.evaluate(() => {
    navigator.share = () => ((navigator.share = undefined), Promise.reject(new DOMException("Closed", "AbortError")));
  });
  await bob.choose("Send move");
  await bob.nextFrame();
  await bob.choose("Send move");
  await bob.says("Copied", "alert");

  await ann.page.goto((await bob.page.evaluate(() => navigator.clipboard.readText())).split(" ").pop());
  await ann.reaches(AFTER_A1_F3);
  await ann.says("Bob played f3.");
  await ann.page.goto(first);
  await ann.says("older than your saved game", "alert");
  assert.deepEqual([await ann.savedGames(), await bob.savedGames()], [["a1 f3"], ["a1 f3"]]);
  assert.deepEqual(bob.complaints, []);
});
