// The server's archive, run as docs/server.md says.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { end } from "../../desktop/desktop.mjs";
import { browser } from "../fixture.mjs";
import { Friend, isSouths, MOVES } from "../friends.mjs";
import { until } from "../page.mjs";
import { DIST } from "../site.mjs";

const folder = mkdtempSync(join(tmpdir(), "selus-"));
after(() => rmSync(folder, { recursive: true }));
const env = { ...process.env, SELUS_DIST: DIST, CARGO_TARGET_DIR: join(folder, "target") };
const archive = execFileSync("scripts/package-server", { env, encoding: "utf8" }).trim();
execFileSync("tar", ["-xf", archive, "--strip-components=1", "-C", folder]);

/** @param {string} name */
const read = (name) => readFileSync(join(folder, name), "utf8");

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * Runs the archive's Caddyfile on loopback, with a certificate that Caddy makes and nothing trusts.
 * @param {import("node:test").TestContext} t
 * @param {string} upstream
 */
async function startCaddy(t, upstream) {
  const site = `localhost:${await freePort()}`;
  const options = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n";
  const config = join(folder, "Caddyfile.test");
  writeFileSync(config, options + read("Caddyfile").replace("selus.example.org", site).replace("127.0.0.1:8080", upstream));
  const caddy = spawn("caddy", ["run", "--adapter", "caddyfile", "--config", config], { env: { PATH: process.env.PATH, HOME: folder } });
  t.after(() => end(caddy, "SIGKILL"));
  let log = "";
  caddy.stderr.on("data", (text) => (log += text));
  await until("Caddy's certificate", () => log.includes("certificate obtained successfully"));
  return `https://${site}/`;
}

test("systemd finds no fault in the unit", () => {
  const unit = join(folder, "selus.service");
  writeFileSync(unit, read("selus.service").replaceAll("/opt/selus", folder));
  const { status, stdout, stderr } = spawnSync("systemd-analyze", ["verify", unit], { encoding: "utf8" });
  assert.deepEqual([status, (stdout + stderr).split("\n").filter((line) => line.includes("selus"))], [0, []]);
});

test("one command in the archive's folder serves a game between two browsers, also behind Caddy", async (t) => {
  const server = spawn("./selus-server", ["--listen", "127.0.0.1:0", "--no-metrics"], { cwd: folder });
  t.after(() => end(server, "SIGKILL"));
  const direct = new URL(String((await once(server.stdout, "data"))[0]).trim().split(" ").pop());
  const url = await startCaddy(t, direct.host);

  const ann = await Friend.arrive(t, browser, url, { ignoreHTTPSErrors: true });
  const invite = await ann.invite("Ann");
  assert.ok(invite.startsWith(`${url}join/`), invite);
  const bob = await Friend.arrive(t, browser, invite.replace(url, direct.href));
  await bob.join("Bob");
  await ann.says("Bob has joined", "alert");
  for (const pit of MOVES.slice(0, 4)) await (isSouths(pit) ? ann : bob).move(pit);
  await ann.says(`Bob played ${MOVES[3]}.`);
  assert.deepEqual([...ann.complaints, ...bob.complaints], []);
});
