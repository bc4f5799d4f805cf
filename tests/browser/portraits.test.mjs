import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile } from "./browser.mjs";
import { browser, site } from "./fixture.mjs";
import { Game, START, until } from "./page.mjs";

/** Runs in the page: how many of its pixels are the Herder's orange, which nothing else on a plate is. */
async function orangePixels(png) {
  const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(0, 0, picture.width, picture.height);
  return data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 2] < 110).length;
}

test("a portrait is fetched only once it is shown, even from a host that does not know its type", async (t) => {
  const profile = await newProfile(browser);
  t.after(() => profile.close());
  const fetched = [];
  profile.on("request", (request) => fetched.push(...(request.url().match(/\w+\.svg$/) ?? [])));
  const game = await Game.open(profile, site.url);
  assert.deepEqual(fetched, []);

  await game.follow("#north=3", START);
  await until("the Herder's face", async () => {
    const corner = await game.page.screenshot({ clip: { x: 0, y: 0, width: 60, height: 46 } });
    return (await game.page.evaluate(orangePixels, corner.toString("base64"))) > 100;
  });
  assert.deepEqual(fetched, ["herder.svg"]);
  assert.deepEqual(game.complaints, []);
});
