// What the page says while the game cannot: during loading, and when something has failed.

const TEXT = {
  en: {
    title: "Selus",
    tagline: "The three-row mancala of the Horn of Africa",
    loading: "Loading",
    again: "Try again",
    copy: "Copy this:",
    paste: "Paste a record, a link or a position:",
    webgl: "This browser has no WebGL2, which the game needs. Turn on hardware acceleration, or use another browser.",
    download: "The game could not be downloaded. Check your connection.",
    graphics: "The browser took away the game’s graphics. Your game is kept.",
    worker: "The computer player has stopped. Your game is kept.",
    crash: "Something went wrong. Your game is kept.",
  },
  ru: {
    title: "Селус",
    tagline: "Трёхрядная манкала Африканского Рога",
    loading: "Загрузка",
    again: "Повторить",
    copy: "Скопируйте:",
    paste: "Вставьте запись, ссылку или позицию:",
    webgl: "В этом браузере нет WebGL2, а он нужен игре. Включите аппаратное ускорение или откройте другой браузер.",
    download: "Не удалось загрузить игру. Проверьте соединение.",
    graphics: "Браузер отключил графику игры. Ваша партия сохранена.",
    worker: "Компьютерный соперник остановился. Ваша партия сохранена.",
    crash: "Что-то пошло не так. Ваша партия сохранена.",
  },
};

const curtain = document.getElementById("curtain");
const [message, progress, button] = ["p", "progress", "button"].map((tag) => curtain.querySelector(tag));
let failure = null;
let beforeReload = () => {};

export const say = (key) => TEXT[document.documentElement.lang][key];

export function setLanguage(code) {
  document.documentElement.lang = code;
  curtain.querySelector("h1").textContent = say("title");
  // A hidden tab's title may begin with a mark for news.
  if (!document.title.endsWith(say("title"))) document.title = say("title");
}

export function showProgress(share) {
  progress.value = share;
}

export function raise() {
  curtain.hidden = !failure;
  document.querySelector("main").inert = Boolean(failure);
}

export function onReload(keepGame) {
  beforeReload = keepGame;
}

/** Shows a plain message, and a button that calls `retry` or else reloads the page. */
export function fail(key, cause, retry) {
  if (cause) console.error(cause);
  // What needs a reload outranks whatever follows from it.
  if (failure && !failure.retry) return;
  failure = { retry };
  raise();
  button.hidden = false;
  progress.hidden = true;
  message.textContent = say(key);
  button.textContent = say("again");
  button.onclick = () => {
    if (retry) {
      failure = null;
      raise();
      return retry();
    }
    beforeReload();
    location.reload();
  };
  button.focus();
}

setLanguage(navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in TEXT) ?? "en");
message.textContent = say("tagline");
progress.ariaLabel = say("loading");
