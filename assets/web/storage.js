// Saves, in localStorage. A failure is thrown as its name, for the game to show.

import { watchOtherTabs } from "./other-tabs.js";
import { moveItem, nameOf } from "./quota.js";

const PREFIX = "selus/";

watchOtherTabs(PREFIX);

const guarded = (action) => (...parameters) => {
  try {
    return action(...parameters);
  } catch (error) {
    throw nameOf(error);
  }
};

export const storedNames = guarded(() =>
  Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)),
);

export const load = guarded((name) => localStorage.getItem(PREFIX + name));

export const store = guarded((name, text) => localStorage.setItem(PREFIX + name, text));

export const rename = guarded((from, to) => moveItem(localStorage, PREFIX + from, PREFIX + to));

export const remove = guarded((name) => localStorage.removeItem(PREFIX + name));
