// Takes the pictures for scripts/sheet: node sheet.mjs FOLDER

import { join } from "node:path";
import { launch } from "./browser.mjs";
import { serve } from "./site.mjs";
import { PHONE, RELAY, Studio, WIDE } from "./studio.mjs";

const DEVICES = { phone: PHONE, wide: WIDE };
// Its last seed plays itself, and the count ends 28-26.
const CLOSE_ENDING = "#north=1&position=8n,0,8n,0,6n,0/0,0,0,0,0,0/7s,8s,0,1,0,8s+4-4+s+-+0";
// Milliseconds from each picture of the relay to the next, and on to its capture.
const RELAY_GAPS = [170, 130, 230, 270, 330, 380, 130, 1500];
const TO_CAPTURE = 4500;

/**
 * @param {Studio} game
 * @param {(name: string) => Promise<void>} shoot
 */
async function tour(game, shoot) {
  await game.pass(1750);
  await shoot("title");
  await game.chooseBy("Journey");
  await game.pass(1500, 100);
  await shoot("map");
  await game.choose("Close");
  await game.chooseBy("Play a friend");
  await game.chooseBy("Here");
  await game.pass(400, 100);
  await shoot("new-game");

  await game.show(RELAY);
  await shoot("rest");
  await game.point("e2");
  await game.pass(620);
  await shoot("preview");
  await game.confirm();
  for (const gap of RELAY_GAPS) {
    await game.pass(gap, 130);
    await shoot("relay");
  }
  await game.pass(TO_CAPTURE, 150);
  await shoot("capture");

  await game.show("#south=human&north=3");
  await game.point("a1");
  await game.confirm();
  await game.pass(1400, 100);
  await shoot("weg");

  await game.show(CLOSE_ENDING);
  for (const [name, gap] of [["count", 3500], ["win", 2000], ["result", 3300]]) {
    await game.pass(gap, 200);
    await shoot(name);
  }
}

const [folder] = process.argv.slice(2);
const site = await serve();
const browser = await launch();
try {
  for (const [name, device] of Object.entries(DEVICES)) {
    const game = await Studio.enter(browser, site.url, device);
    let number = 10;
    await tour(game, (scene) => game.photograph(join(folder, `${name}-${number++}-${scene}.png`)));
    if (game.complaints.length > 0) throw new Error(game.complaints.join("\n"));
    await game.page.close();
  }
} finally {
  await browser.close();
  site.close();
}
