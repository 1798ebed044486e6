/**
 * `test` with the built site served for it, and `app`, the page as a user handles it.
 * Any test fails if the page throws, breaks its content policy or asks another origin for anything.
 *
 *     test.use({ isolated: true });   // COOP and COEP, so that workers share memory
 *     test.use({ webgl: true });      // the 3D cube, which is slow to draw without a GPU
 *     test.use({ serviceWorkers: "allow" });
 *     test.use(PHONE);
 */

import { type BrowserContext, expect, type Locator, type Page } from "@playwright/test";
import { test as base } from "./crashes";
import { type Site, serveSite } from "./server";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const SOLVED_CUBE = [..."URFDLB"].map((face) => face.repeat(9)).join("");
/** Four moves from solved. */
export const EASY_CUBE = "LLBUULUULFFUURUUBBLLDFFFURLRDFRDRRDRDBBDLDFFFRBBRBBDLD";
/** Its proof is out of reach, so the search runs until it is stopped. */
export const BIG_BOARD =
  "#slide?start=24,23,22,21,20/19,18,17,16,15/14,13,12,11,10/9,8,7,6,5/4,3,2,1,0";

interface Fixtures {
  isolated: boolean;
  webgl: boolean;
  site: Site;
  app: App;
}

export const test = base.extend<Fixtures>({
  isolated: [false, { option: true }],
  webgl: [false, { option: true }],
  async site({ isolated }, use) {
    const site = await serveSite({ isolated });
    await use(site);
    site.close();
  },
  async app({ page, site, hasTouch, webgl }, use) {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.addInitScript(throwOnViolation);
    const foreignRequests = watchOrigins(page.context());
    if (!webgl) await page.addInitScript(withoutWebGL);
    await use(new App(page, site.url, hasTouch));
    expect(errors).toEqual([]);
    expect(foreignRequests).toEqual([]);
  },
});

function throwOnViolation() {
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    throw new Error(`The content policy's ${violatedDirective} refused ${blockedURI}`);
  });
}

/** Collects every request, workers' too, to an origin that no tab has visited. */
function watchOrigins(context: BrowserContext): string[] {
  const visited = new Set<string>();
  const foreign: string[] = [];
  context.on("request", (request) => {
    const { origin } = new URL(request.url());
    if (request.isNavigationRequest()) visited.add(origin);
    else if (!visited.has(origin)) foreign.push(request.url());
  });
  return foreign;
}

function withoutWebGL() {
  HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
    apply: (getContext, canvas, args) =>
      String(args[0]).startsWith("webgl") ? null : Reflect.apply(getContext, canvas, args),
  });
}

export class App {
  readonly result: Locator;

  constructor(
    readonly page: Page,
    private readonly url: string,
    private readonly touch = false,
  ) {
    this.result = this.hook("result");
  }

  hook(id: string): Locator {
    return this.page.getByTestId(id);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async open(fragment = ""): Promise<void> {
    await this.page.goto(this.url + fragment);
    await expect(this.hook("solve")).toBeVisible();
  }

  /** The first text waits for the reader. */
  async paste(text: string): Promise<void> {
    await this.hook("paste").fill(text);
    await expect(this.hook("paste")).not.toHaveAttribute("aria-busy");
  }

  /** A tap on a touch screen, else a click. */
  async press(target: Locator): Promise<void> {
    await (this.touch ? target.tap() : target.click());
  }

  /** For a button that was pressed a moment ago, and so may take this for half of a double press. */
  async pressUntilGone(target: Locator): Promise<void> {
    await expect(async () => {
      if (await target.isVisible()) await this.press(target);
      await expect(target).toBeHidden({ timeout: 600 });
    }).toPass();
  }

  /** Drags through the centres of `stops` with real input events: a finger's, or the mouse's. */
  async drag(first: Locator, ...stops: Locator[]): Promise<void> {
    // Waits until it has stopped moving, and is in view.
    await first.click({ trial: true });
    const [from, path] = [await centreOf(first), await Promise.all(stops.map(centreOf))];
    await this.dragThrough(from, path);
  }

  /** Drags by a number of the target's own widths. */
  async dragBy(target: Locator, right: number, down: number): Promise<void> {
    await target.click({ trial: true });
    const from = await centreOf(target);
    const to = { x: from.x + right * from.width, y: from.y + down * from.width };
    await this.dragThrough(from, [to]);
  }

  async expectStatus(status: string): Promise<void> {
    await expect(this.result).toHaveAttribute("data-status", status);
  }

  /** Does not wait for them, so that a wrong proof cannot pass by being put right later. */
  async expectBounds(length: number): Promise<void> {
    const bounds = await this.result.evaluate(({ dataset }) => [
      dataset.lowerBound,
      dataset.length,
    ]);
    expect(bounds).toEqual([`${length}`, `${length}`]);
  }

  /** Presses Solve and waits for the proof. Returns the moves. */
  async solve(length: number): Promise<string[]> {
    await this.press(this.hook("solve"));
    await this.expectStatus("optimal");
    await this.expectBounds(length);
    return (await this.result.getAttribute("data-moves"))?.match(/\S+/g) ?? [];
  }

  /** The net's 54 letters. */
  stickers(): Promise<string> {
    return this.page.evaluate(() =>
      Array.from({ length: 54 }, (_, sticker) =>
        document.querySelector(`[data-testid="sticker-${sticker}"]`)?.getAttribute("data-face"),
      ).join(""),
    );
  }

  /** The board as it is drawn, in canonical text: `1 2/3 0`. */
  board(): Promise<string> {
    return this.page.locator(".board-cells").evaluate((cells) => {
      const tray = cells.getBoundingClientRect();
      const tiles = [...cells.querySelectorAll('[data-testid^="tile-"]')];
      const side = tiles[0]?.getBoundingClientRect().width ?? 1;
      const line = (length: number) => Array.from({ length: Math.round(length / side) }, () => "0");
      const rows = line(tray.height).map(() => line(tray.width));
      for (const tile of tiles) {
        const { x, y } = tile.getBoundingClientRect();
        const row = rows[Math.round((y - tray.y) / side)];
        row?.splice(Math.round((x - tray.x) / side), 1, tile.textContent);
      }
      return rows.map((row) => row.join(" ")).join("/");
    });
  }

  async expectStickers(stickers: string): Promise<void> {
    await expect.poll(() => this.stickers()).toBe(stickers);
  }

  async expectBoard(board: string): Promise<void> {
    await expect.poll(() => this.board()).toBe(board);
  }

  private async dragThrough(from: Point, path: Point[]): Promise<void> {
    if (this.touch) {
      const input = await this.page.context().newCDPSession(this.page);
      const send = (type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]) =>
        input.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: points.map(({ x, y }) => ({ x, y })),
        });
      await send("touchStart", from);
      for (const point of path) await send("touchMove", point);
      await send("touchEnd");
      await input.detach();
    } else {
      const { mouse } = this.page;
      await mouse.move(from.x, from.y);
      await mouse.down();
      for (const { x, y } of path) await mouse.move(x, y);
      await mouse.up();
    }
  }
}

interface Point {
  x: number;
  y: number;
}

async function centreOf(target: Locator): Promise<Point & { width: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not visible.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width };
}
