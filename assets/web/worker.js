// The AI, off the page's thread.

import init, { answer } from "./ai.js";

const ready = init();

onmessage = async ({ data: { id, question } }) => {
  try {
    await ready;
    postMessage({ id, answer: answer(question) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
};
