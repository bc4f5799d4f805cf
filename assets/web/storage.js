// Saves, in localStorage. A failure is thrown as its name, for the game to show.

const PREFIX = "selus/";

const guarded = (action) => (...parameters) => {
  try {
    return action(...parameters);
  } catch (error) {
    throw error.name;
  }
};

export const storedNames = guarded(() =>
  Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)),
);

export const load = guarded((name) => localStorage.getItem(PREFIX + name));

export const store = guarded((name, text) => localStorage.setItem(PREFIX + name, text));

export const rename = guarded((from, to) => {
  localStorage.setItem(PREFIX + to, localStorage.getItem(PREFIX + from));
  localStorage.removeItem(PREFIX + from);
});
