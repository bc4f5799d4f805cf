// For scripts/web: writes the fonts that assets/web/fonts.js fetches into the folder that is named.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import subsetFont from "subset-font";

const folder = process.argv[2];
const { resolve } = createRequire(import.meta.url);

// Cut from the whole font, because the ready-made web subsets lack most combining marks and a hundred Latin letters.
const KEPT = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Inherited}\p{Script=Common}]/u;
const letters = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code)).filter((letter) => KEPT.test(letter));

for (const [weight, style] of [["400", "400Regular"], ["700", "700Bold"]]) {
  const whole = readFileSync(resolve(`@expo-google-fonts/noto-sans/${style}/NotoSans_${style}.ttf`));
  writeFileSync(join(folder, `noto-sans-${weight}.woff2`), await subsetFont(whole, letters.join(""), { targetFormat: "woff2" }));

  const ethiopic = resolve(`@fontsource/noto-sans-ethiopic/files/noto-sans-ethiopic-ethiopic-${weight}-normal.woff2`);
  copyFileSync(ethiopic, join(folder, `noto-sans-ethiopic-${weight}.woff2`));
}
