// Measures two built sites in turns, so that both meet the same noise. See scripts/bench-web.
//   node compare.mjs OLD_DIST NEW_DIST [MEASURE...]

import { launch } from "../browser.mjs";
import { serve } from "../site.mjs";
import { MEASURES } from "./measures.mjs";
import { median, ROUNDS } from "./statistics.mjs";

const [oldRoot, newRoot, ...chosen] = process.argv.slice(2);
const sites = await Promise.all([oldRoot, newRoot].map(async (root) => Object.assign(await serve(), { root, isGood: true })));

/** Gives a function whose first call waits for its second. */
function meetingOfTwo() {
  let releaseFirst;
  return () => new Promise((release) => (releaseFirst ? (releaseFirst(), release()) : (releaseFirst = release)));
}

/**
 * A new browser has compiled nothing yet.
 * @param {string} measure
 * @param {{ url: string }} site
 * @param {() => Promise<void>} meet
 */
async function inNewBrowser(measure, site, meet) {
  const browser = await launch();
  const figures = await MEASURES[measure](browser, site, meet);
  await browser.close();
  return figures;
}

for (const measure of chosen.length > 0 ? chosen : Object.keys(MEASURES)) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const meet = meetingOfTwo();
    const [older, newer] = sites.map((site) => () => inNewBrowser(measure, site, meet));
    // A sowing leaves most of a core idle, so both sites can be timed in the very same seconds.
    rounds.push(measure === "sowing" ? await Promise.all([older(), newer()]) : [await older(), await newer()]);
  }
  for (const name of Object.keys(rounds[0][0])) {
    const [before, after] = [0, 1].map((side) => median(rounds.map((pair) => pair[side][name])));
    const ratios = rounds.map(([older, newer]) => newer[name] / older[name]);
    const [least, middle, most] = [Math.min(...ratios), median(ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2));
    console.log(`${name}: ${before.toFixed(1)} -> ${after.toFixed(1)}, ratio ${middle} (${least} to ${most})`);
  }
}
sites.forEach((site) => site.close());
