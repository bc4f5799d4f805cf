import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

// Every other script is checked.
const EXCEPTIONS = [
  ...JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8")).exclude,
  "tests/browser/{browser,fixture,page,site}.js",
  "tests/browser/{failures,hosting,links,phone,play,records,saves}.test.js",
  "tests/desktop/{desktop,screen}.js",
  "tests/desktop/{command-line,kill,window}.test.js",
];

const LOOKBEHIND = String.raw`/\(\?<[=!]/`;

const inlineScripts = {
  /** @param {string} html */
  preprocess: (html) => [...html.matchAll(/<script[^>]*>([^]*?)<\/script>/g)].map(([, text]) => ({ text, filename: "inline.js" })),
  /** @param {import("eslint").Linter.LintMessage[][]} messages */
  postprocess: (messages) => messages.flat(),
};

export default [
  { ignores: ["dist", "target"] },
  {
    files: ["**/*.{js,mjs,cjs}"],
    ignores: [...EXCEPTIONS, "assets/web/index.html/*"],
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { ignores: ["assets/web/**"], languageOptions: { globals: globals.node } },
  // Tests hand some of their functions to the page.
  { files: ["assets/web/**/*.js", "tests/browser/**/*.js"], languageOptions: { globals: globals.browser } },

  // What Safari 15 can parse. This has no exceptions, because one syntax error stops the whole game.
  { files: ["assets/web/*.html"], processor: inlineScripts },
  {
    files: ["assets/web/**/*.js"],
    languageOptions: { ecmaVersion: 2021 },
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `Literal[raw=${LOOKBEHIND}], TemplateElement[value.raw=${LOOKBEHIND}]`,
          message: "Safari before 16.4 has no lookbehind.",
        },
      ],
    },
  },
  // These report the others' failure, so they must run in far older browsers still.
  { files: ["assets/web/*.html/*.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
