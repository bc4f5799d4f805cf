// Starts WebKit or Firefox through its WebDriver, on an X server and in a home folder of its own.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Capabilities, Executor, findFreePort, HttpClient, WebDriver } from "../../../scripts/js/selenium.mjs";
import { Screen } from "../../desktop/screen.mjs";
import { until } from "../page.mjs";

/** @typedef {"WebKit" | "Firefox"} EngineName */

/** @type {Record<EngineName, { program: string, capabilities: object }>} */
export const ENGINES = {
  WebKit: { program: "WebKitWebDriver", capabilities: {} },
  Firefox: {
    program: "geckodriver",
    // Firefox refuses WebGL on a software driver unless it is forced.
    capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
};

/** @param {EngineName} name */
export async function launch(name) {
  const { program, capabilities } = ENGINES[name];
  const [screen, port] = [await Screen.open(), await findFreePort("127.0.0.1")];
  const home = mkdtempSync(join(tmpdir(), "selus-"));
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "en_GB.UTF-8", NO_AT_BRIDGE: "1", ...screen.env };
  // In a group of its own, the browser's processes can be ended with it.
  const server = spawn(program, [`--port=${port}`], { env, stdio: "ignore", detached: true });
  const url = `http://127.0.0.1:${port}`;
  await until(`${program} to start`, () => fetch(`${url}/status`).catch(() => false));
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities(capabilities));
  async function close() {
    process.kill(-server.pid, "SIGKILL");
    await screen.close();
    rmSync(home, { recursive: true, maxRetries: 5 });
  }
  await driver.getSession().catch(async (error) => {
    await close();
    throw error;
  });
  return { driver, env, close };
}
