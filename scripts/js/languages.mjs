// Adds the languages to a site: each Fluent file for the game to fetch, and the few texts that the page needs at once.
//   node scripts/js/languages.mjs INDEX_HTML CODE_FOLDER

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const TEXT = new URL("../../assets/text/", import.meta.url);
const [page, folder] = process.argv.slice(2);

/**
 * The page's messages in one language, by their keys without the prefix.
 * @param {string} code
 * @returns {Record<string, string>}
 */
function pageTexts(code) {
  const resource = new FluentResource(readFileSync(new URL(`${code}.ftl`, TEXT), "utf8"));
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(resource);
  const messages = resource.body.filter(({ id }) => /^(page-|selus$|tagline$|play$)/.test(id));
  return Object.fromEntries(messages.map(({ id, value }) => [id.replace("page-", ""), bundle.formatPattern(value ?? "")]));
}

const codes = readdirSync(TEXT).filter((name) => name.endsWith(".ftl")).map((name) => name.replace(".ftl", ""));
const texts = Object.fromEntries(codes.map((code) => [code, { ...pageTexts("en"), ...pageTexts(code) }]));
const json = JSON.stringify(texts).replaceAll("<", "\\u003c");
writeFileSync(page, readFileSync(page, "utf8").replace('"@TEXTS@"', () => json));

// Every host knows how to send a .txt file. English is part of the game.
mkdirSync(join(folder, "text"));
for (const code of codes.filter((code) => code !== "en")) copyFileSync(new URL(`${code}.ftl`, TEXT), join(folder, "text", `${code}.txt`));
