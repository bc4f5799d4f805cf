// A stand-in, on loopback, for a push service and for a browser's subscription to it.

import { execFileSync } from "node:child_process";
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";

export class PushService {
  browserKey = createECDH("prime256v1");
  auth = randomBytes(16);
  /** @type {string[]} The decrypted messages. */
  messages = [];

  /** @param {import("node:test").TestContext} t */
  static async open(t) {
    const service = new PushService();
    service.browserKey.generateKeys();
    const folder = mkdtempSync(join(tmpdir(), "selus-"));
    const key = join(folder, "key.pem");
    service.certificate = join(folder, "certificate.pem");
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=push -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", service.certificate], { stdio: "ignore" });
    const server = createServer({ key: readFileSync(key), cert: readFileSync(service.certificate) }, async (request, response) => {
      service.messages.push(service.decrypt(await buffer(request)));
      response.writeHead(201).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    service.host = `127.0.0.1:${server.address().port}`;
    t.after(() => {
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    });
    return service;
  }

  get subscription() {
    const keys = { p256dh: this.browserKey.getPublicKey("base64url"), auth: this.auth.toString("base64url") };
    return { endpoint: `https://${this.host}/a`, expirationTime: null, keys };
  }

  /** @param {Buffer} body It is read by RFC 8291, with none of the server's code. */
  decrypt(body) {
    const [salt, serverKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.browserKey.getPublicKey(), serverKey]);
    const secret = hkdfSync("sha256", this.browserKey.computeSecret(serverKey), this.auth, info, 32);
    const derive = (name, length) => Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, length));
    const decipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12)).setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }
}

/**
 * Runs in the page, so that the browser never calls its maker's push service.
 * @param {PushSubscriptionJSON} json
 */
export function standInForSubscribing(json) {
  const subscription = () => ({
    options: { applicationServerKey: Uint8Array.from(atob(localStorage.pushKey.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0)).buffer },
    toJSON: () => json,
    unsubscribe: async () => delete localStorage.pushKey,
  });
  PushManager.prototype.getSubscription = async () => (localStorage.pushKey ? subscription() : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.pushKey = applicationServerKey;
    return subscription();
  };
}
