// Takes the pictures for scripts/capture: node film.mjs FOLDER FRAMES_A_SECOND

import { join } from "node:path";
import { launch } from "./browser.mjs";
import { serve } from "./site.mjs";
import { PHONE, RELAY, Studio } from "./studio.mjs";

// From the tap until the captured seeds lie in the barn.
const FILM_MS = 9000;

const [folder, framesASecond] = process.argv.slice(2);
const frameMs = 1000 / Number(framesASecond);

const site = await serve();
const browser = await launch();
try {
  const phone = await Studio.enter(browser, site.url, PHONE);
  await phone.show(RELAY);
  await phone.point("e2");
  await phone.pass(7000, 500);
  await phone.photograph(join(folder, "screenshot.png"));
  await phone.page.close();

  const game = await Studio.enter(browser, site.url, { viewport: { width: 800, height: 520 } });
  let frame = 0;
  const shoot = () => game.photograph(join(folder, `frame-${String(frame++).padStart(4, "0")}.png`));
  await game.show(RELAY);
  await shoot();
  // With no preview, whose fading would change every pixel and swell the file.
  await game.page.mouse.click(...(await game.centreOf("e2")));
  await game.page.mouse.move(1, 1);
  for (let ms = 0; ms < FILM_MS; ms += frameMs) {
    await game.pass(frameMs);
    await shoot();
  }
  // The last picture is held, so the sparks must have died down.
  await game.pass(1500);
  await shoot();
} finally {
  await browser.close();
  site.close();
}
