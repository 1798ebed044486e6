/** A host that misbehaves on request. It stands on loopback in front of the sound one. */

import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

/** Answers in place of the host. `sound` is the file as it should be. */
export type Fault = (response: ServerResponse, sound: Buffer) => unknown;

export const missing: Fault = (response) => response.writeHead(404).end();
export const html: Fault = (response) =>
  response.setHeader("Content-Type", "text/html").end("<!doctype html><p>Not found".repeat(9));
export const stalled: Fault = (response, sound) => response.write(firstHalf(sound));
export const dropped: Fault = (response, sound) =>
  response.write(firstHalf(sound), () => response.destroy());

/** For `inWorkers`: a download that a test holds back is never given up as stalled. */
export function waitForEver() {
  self.setTimeout = () => 0;
}

export function changed(change: (sound: Buffer) => Buffer): Fault {
  return (response, sound) => response.end(change(sound));
}

export function firstHalf(bytes: Buffer): Buffer {
  return bytes.subarray(0, bytes.length >> 1);
}

export class Host {
  readonly #rules = new Set<{ path: RegExp; fault: Fault; times: number; hits: number }>();
  readonly #server = createServer();
  #workerCode = "";

  /** Resolves to the address that stands for `soundUrl`. */
  async listen(soundUrl: string): Promise<string> {
    const url = new URL(soundUrl);
    const origin = url.origin;
    this.#server.on("request", ({ url = "/" }, response) =>
      this.#answer(origin + url, response).catch(() => response.destroy()),
    );
    await new Promise<void>((listening) => this.#server.listen(0, "127.0.0.1", listening));
    url.port = `${(this.#server.address() as AddressInfo).port}`;
    return url.href;
  }

  /** Spoils the next answers for `path`. The rule counts its `hits`; setting `times` to 0 mends it. */
  spoil(path: RegExp, fault: Fault, times = Infinity) {
    const rule = { path, fault, times, hits: 0 };
    this.#rules.add(rule);
    return rule;
  }

  /** Holds back the answers for `path` until the rule's `release` is called. */
  holdBack(path: RegExp) {
    this.inWorkers(waitForEver);
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const rule = this.spoil(path, (response, sound) => released.then(() => response.end(sound)));
    return Object.assign(rule, { release });
  }

  /** Runs `script` first in every worker, where Playwright's init scripts and clock do not reach. */
  inWorkers<T>(script: (argument: T) => void, argument?: T): void {
    this.#workerCode += `(${script})(${JSON.stringify(argument)});\n`;
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(url: string, response: ServerResponse): Promise<void> {
    const sound = await fetch(url);
    const body = Buffer.from(await sound.arrayBuffer());
    response.statusCode = sound.status;
    for (const [name, value] of sound.headers) {
      if (/^(content-type|content-security|cross-origin)/.test(name))
        response.setHeader(name, value);
    }
    const rule = [...this.#rules].find(({ path, times, hits }) => path.test(url) && hits < times);
    if (rule) {
      rule.hits++;
      await rule.fault(response, body);
    } else {
      response.end(/\/worker-[^/]*\.js$/.test(url) ? this.#workerCode + body : body);
    }
  }
}
