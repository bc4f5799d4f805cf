// Everything that the game calls on the page. See src/game/platform/web/page.rs.

import { isInAppBrowser } from "./browser.js";
import * as capture from "./capture.js";
import { listen, send } from "./channel.js";
import { fail, onReload, raise } from "./curtain.js";
import { fetchData } from "./data.js";
import { passOnPlay } from "./early-play.js";
import * as errands from "./errands.js";
import { takeFile } from "./files.js";
import { ethiopicFont } from "./fonts.js";
import { setAddress, site } from "./history.js";
import "./input.js";
import { install } from "./install.js";
import { fetchLanguage } from "./language.js";
import { drawLetters } from "./letters.js";
import { mirror } from "./mirror.js";
import { keepStorage } from "./persistence.js";
import { drawPicture } from "./pictures.js";
import * as push from "./push.js";
import { allowPreparingSounds, playSound, prepareSounds, setMusic } from "./sound.js";
import * as storage from "./storage.js";
import { ask } from "./thinker.js";
import * as vibration from "./vibration.js";
import * as wire from "./wire.js";

/** Notes the game in play, so that a reload after a failure goes straight back to it. */
function noteGame(fragment, save) {
  onReload(() => fragment && setAddress(fragment, save));
}

function showGame() {
  raise();
  passOnPlay();
  allowPreparingSounds();
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
reducedMotion.onchange = () => send({ "reduced-motion": reducedMotion.matches });
reducedMotion.onchange();
document.addEventListener("visibilitychange", () => send("wake"));

export const host = {
  ...capture,
  ...errands,
  ...push,
  ...storage,
  ...vibration,
  ...wire,
  ask,
  drawLetters,
  drawPicture,
  ethiopicFont,
  fetchData,
  fetchLanguage,
  install,
  isInAppBrowser,
  keepStorage,
  listen,
  mirror,
  noteGame,
  playSound,
  prepareSounds,
  raise: showGame,
  setAddress,
  setMusic,
  site,
  takeFile,
  crashed: (cause) => fail("crash", cause),
  randomWord: () => crypto.getRandomValues(new Uint32Array(1))[0],
};
