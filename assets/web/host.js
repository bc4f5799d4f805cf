// Everything that the game calls on the page. See src/game/platform/web/page.rs.

import { listen, send } from "./channel.js";
import { fail, onReload } from "./curtain.js";
import * as errands from "./errands.js";
import "./input.js";
import { mirror } from "./mirror.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import { ask } from "./thinker.js";

const site = () => location.href.split("#")[0];

function setAddress(fragment, save) {
  try {
    history.replaceState({ save }, "", site() + fragment);
  } catch {
    // A sandboxed frame has no address to keep.
  }
}

function openAddress() {
  if (location.hash.length > 1) send({ address: [location.hash, history.state?.save ?? null] });
}

/** Notes the game in play, so that a reload after a failure goes straight back to it. */
function noteGame(fragment, save) {
  onReload(() => fragment && setAddress(fragment, save));
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
reducedMotion.onchange = () => send({ "reduced-motion": reducedMotion.matches });
reducedMotion.onchange();
addEventListener("hashchange", openAddress);
document.addEventListener("visibilitychange", () => send("wake"));
openAddress();

export const host = {
  ...errands,
  ...sound,
  ...storage,
  ask,
  listen,
  mirror,
  noteGame,
  setAddress,
  site,
  crashed: (cause) => fail("crash", cause),
  randomWord: () => crypto.getRandomValues(new Uint32Array(1))[0],
};
