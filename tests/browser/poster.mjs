// Photographs the title's board, and the title with its name, for scripts/poster: node poster.mjs FOLDER

import { join } from "node:path";
import { launch, newProfile } from "./browser.mjs";
import { Game } from "./page.mjs";
import { serve } from "./site.mjs";

const DEVICES = {
  tall: { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2 },
  wide: { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.25 },
};

const [folder] = process.argv.slice(2);
const site = await serve();
const browser = await launch();
try {
  for (const [name, device] of Object.entries(DEVICES)) {
    const title = await Game.open(await newProfile(browser, device), site.url);
    await title.nextFrame();
    const above = await title.page.locator("#mirror h1 + p").boundingBox();
    const below = await title.button("Play").boundingBox();
    const y = above.y + above.height;
    await title.page.screenshot({ path: join(folder, `${name}.png`), clip: { x: 0, y, width: device.viewport.width, height: below.y - y - 4 } });
    await title.page.screenshot({ path: join(folder, `${name}-named.png`), clip: { x: 0, y: 0, width: device.viewport.width, height: below.y - 4 } });
    await title.page.close();
  }
} finally {
  await browser.close();
  site.close();
}
