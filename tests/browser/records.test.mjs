import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, test } from "node:test";
import { newProfile, prefer } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { AFTER_A1, AFTER_A1_F3, Game, until } from "./page.mjs";

const profile = await newProfile(browser, { permissions: ["clipboard-read", "clipboard-write"] });
await profile.addInitScript(prefer, { speed: "instant" });
const game = await Game.open(profile, site.url);
const { page } = game;

async function upload(buffer) {
  await game.choose("Menu", "Tools");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.click(game.button("Open file"))]);
  await chooser.setFiles({ name: "game.selus", mimeType: "text/plain", buffer });
}

async function download() {
  await game.choose("Menu", "Tools");
  const [file] = await Promise.all([page.waitForEvent("download"), game.click(game.button("Save file"))]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

const putOnClipboard = (text) => page.evaluate((text) => navigator.clipboard.writeText(text), text);

async function paste(text) {
  await putOnClipboard(text);
  await page.keyboard.press("Control+v");
}

beforeEach(async () => {
  await game.follow("#moves=a1", AFTER_A1);
  await game.turn();
});
afterEach(() => assert.deepEqual(game.complaints.splice(0), []));

test("a downloaded record opens again", async () => {
  await game.play("f3");
  const { name, text } = await download();
  assert.match(name, /\.selus$/);
  assert.match(text, /^\[Format "1"\]\n[^]*\n\na1 f3\n$/);
  await game.follow("#moves=a1", AFTER_A1);
  await upload(Buffer.from(text));
  await game.reaches(AFTER_A1_F3);
});

test("an upload in UTF-16 opens", async () => {
  await upload(Buffer.from('\ufeff[South "Юг"]\r\n\r\n1. A1, F3\r\n', "utf16le"));
  await game.reaches(AFTER_A1_F3);
  await game.says("Юг to move");
});

test("an upload over 1 MiB is refused", async () => {
  await upload(Buffer.alloc((1 << 20) + 1, " "));
  await game.says("over 1 MiB", "alert");
  assert.equal(await game.position(), AFTER_A1);
});

test("a dropped file opens", async () => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["a1 f3"], "game.selus"));
    return transfer;
  });
  await page.dispatchEvent("#mirror", "drop", { dataTransfer });
  await game.reaches(AFTER_A1_F3);
});

test("a link, a position and a record are copied", async () => {
  await game.choose("Menu");
  for (const [button, isRight] of [
    ["Copy link", (text) => text.startsWith(`${site.url}#v=1`) && text.endsWith("moves=a1")],
    ["Copy position", (text) => text === AFTER_A1],
    ["Copy record", (text) => text.startsWith('[Format "1"]') && text.endsWith("\na1\n")],
  ]) {
    if (button === "Copy position") await game.choose("Tools");
    await game.click(game.button(button));
    await until(button, async () => isRight(await page.evaluate(() => navigator.clipboard.readText())));
  }
});

test("a position is pasted by key, and a link by button", async () => {
  await paste(AFTER_A1_F3);
  await game.reaches(AFTER_A1_F3);
  await putOnClipboard(`${site.url}#v=1&moves=a1`);
  await game.choose("Menu", "Tools");
  await game.click(game.button("Paste"));
  await game.reaches(AFTER_A1);
});

test("a slip is refused with its line and word, and the game stays", async () => {
  await paste('[South "Ann"]\n\na1 g3');
  await game.says(/Line 3:.*g3.*not a move/, "alert");
  await game.shoot("slip");
  assert.equal(await game.position(), AFTER_A1);
});

test("names stay text in the page and in a file's name", async () => {
  await paste('[South "<img src=x>"]\n[North "../<b>&amp;"]\n\na1 f3');
  await game.says("<img src=x> to move");
  assert.match(await game.pit("c3").getAttribute("aria-label"), /made by \.\.\/<b>&amp;$/);
  assert.equal(await page.locator("#mirror img, #mirror b").count(), 0);
  const { name, text } = await download();
  assert.match(name, /^img-src-x-vs-b-amp[\d-]*\.selus$/);
  assert.ok(text.includes('[South "<img src=x>"]'));
});
