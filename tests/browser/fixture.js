// A site and a browser for the length of one test file.

import { after } from "node:test";
import { launch } from "./browser.js";
import { serve } from "./site.js";

export const site = await serve();
export const browser = await launch();

after(async () => {
  await browser.close();
  site.close();
});
