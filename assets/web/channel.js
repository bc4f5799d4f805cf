// The one way from the page to the game. Events wait here until the game listens.

const waiting = [];
let listener = (json) => waiting.push(json);

// Half of a surrogate pair is no text, and the game's JSON reader would refuse it.
const wellFormed = (_, value) => (typeof value === "string" ? (value.toWellFormed?.() ?? value) : value);

export function send(event) {
  listener(JSON.stringify(event, wellFormed));
}

export function listen(game) {
  listener = game;
  waiting.splice(0).forEach((json) => game(json));
}
