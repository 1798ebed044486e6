/** The system's Firefox and WebKit. Playwright drives only its own builds of them, so each has another driver. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

export interface Tab {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

export async function startFirefox(executablePath: string): Promise<Tab> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    // Unlike `goto`, this does not mind a page that reloads itself.
    open: (url) => page.evaluate((url) => void setTimeout(() => location.assign(url)), url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function startWebKit(driverPath: string): Promise<Tab> {
  const port = await freePort();
  const display = ["--auto-servernum", `--auth-file=${test.info().outputPath("xauthority")}`];
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", [...display, driverPath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // Safari shares memory on an isolated page; WebKitGTK has to be told to.
    env: { ...process.env, JSC_useSharedArrayBuffer: "1" },
  });
  await once(driver, "spawn");
  const end = () => process.kill(-Number(driver.pid));

  /** One command of the WebDriver protocol. */
  async function send(method: string, path: string, body?: object) {
    const init = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send("GET", "status")).toPass({ timeout: 30_000, intervals: [100] });
    const capabilities = { alwaysMatch: { pageLoadStrategy: "none" } };
    const session = `session/${(await send("POST", "session", { capabilities })).sessionId}`;
    return {
      open: (url) => send("POST", `${session}/url`, { url }),
      evaluate: (expression) =>
        send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      async click(value) {
        const element = await send("POST", `${session}/element`, { using: "css selector", value });
        await send("POST", `${session}/element/${Object.values(element)[0]}/click`, {});
      },
      screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
      close: () => send("DELETE", session).finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}
