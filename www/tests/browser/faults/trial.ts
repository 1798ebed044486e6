/** `test` with a `host` that misbehaves, and a `trial` that holds the page to the truth meanwhile. */

import type { Page } from "@playwright/test";
import { type App, test as base, expect } from "../fixtures";
import { storedParts } from "../stored";
import { Host } from "./host";
import { type Claim, spyOnClaims, spyOnWorkers } from "./spy";

export { expect };

export interface Puzzle {
  text: string;
  length: number;
}

export const CUBE_11: Puzzle = {
  text: "F U' B' L D U R' F R L2 F' U B U2 F' R2 F R2 D2 F D2 B2 L2 F' D L' U' F D2 L F' D' U2",
  length: 11,
};
export const CUBE_16: Puzzle = {
  text: "F2 B' D L' F B2 R B' L2 D2 R2 B2 U B2 D L2 D B2 U' B2 D B2 D B2 F D' R B2 L D' B U2 L'",
  length: 16,
};
export const CUBE_18: Puzzle = {
  text: "U' B' R2 U L B' F R' F B R2 B2 L2 B2 R2 D2 R2 D2 F L2 B' L2 U2 B U' L R2 U' F R' F D2",
  length: 18,
};
/** Its proof takes thousands of orders. */
export const SUPERFLIP: Puzzle = {
  text: "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
  length: 20,
};
export const BOARD_56: Puzzle = { text: "0 7 6 13/8 15 2 12/5 4 3 1/10 11 14 9", length: 56 };

/** The one table that a cube's proof downloads. */
export const CUBE_TABLE = /cube-face-7\./;

export function isBoard({ text }: Puzzle): boolean {
  return text.includes("/");
}

export function linkTo(puzzle: Puzzle): string {
  return isBoard(puzzle)
    ? `#slide?start=${puzzle.text.replaceAll(" ", ",")}`
    : `#cube?scramble=${encodeURIComponent(puzzle.text)}`;
}

export const test = base.extend<{ host: Host; trial: Trial }>({
  // Animations are drawn without a GPU here, and would take most of the time.
  contextOptions: { reducedMotion: "reduce" },
  async host({ context }, use) {
    await context.addInitScript(spyOnWorkers);
    await context.addInitScript(spyOnClaims);
    const host = new Host();
    await use(host);
    host.close();
  },
  site: async ({ site, host }, use) => use({ ...site, url: await host.listen(site.url) }),
  trial: ({ app, site }, use) => use(new Trial(app, site.requests)),
});

export class Trial {
  readonly #page: Page;
  #puzzle = CUBE_11;
  #drawn = "";

  constructor(
    private readonly app: App,
    private readonly requests: string[] = [],
  ) {
    this.#page = app.page;
  }

  async open(puzzle = CUBE_11): Promise<void> {
    this.#puzzle = puzzle;
    await this.app.open(linkTo(puzzle));
    this.#drawn = await this.#drawing();
  }

  async prove(): Promise<void> {
    await this.app.hook("solve").click();
    await this.expectProof();
  }

  async expectProof(): Promise<void> {
    await this.app.expectStatus("optimal");
    await this.app.expectBounds(this.#puzzle.length);
    expect(await this.claims()).not.toEqual([]);
    await this.expectNoHarm();
  }

  /** The puzzle is still there, and no bound shown so far was false. */
  async expectNoHarm(): Promise<void> {
    await expect.poll(() => this.#drawing()).toBe(this.#drawn);
    expect((await this.claims()).filter((claim) => !isTrue(claim, this.#puzzle))).toEqual([]);
  }

  /** Asks for a tier in the Tables panel. */
  async pressTier(tier: string): Promise<void> {
    await this.app.hook("tables").click();
    await this.app.hook(`tables-${tier}`).click();
  }

  claims(): Promise<Claim[]> {
    return this.#page.evaluate(() => window.claims);
  }

  downloads(path: RegExp): number {
    return this.requests.filter((request) => path.test(request)).length;
  }

  /** The tables that this visit has begun to build. */
  allBuilds(): Promise<string[]> {
    return this.#page.evaluate(() =>
      window.calls
        .filter(({ name }) => name === "beginBuild")
        .map(({ argument }) => argument.table),
    );
  }

  /** Leaves out the one that comes whenever a search is kept waiting. */
  async builds(): Promise<string[]> {
    return (await this.allBuilds()).filter((table) => table !== "cube-face-8");
  }

  /** Waits for the two that every cube's proof needs. */
  async expectCubeTablesStored(): Promise<void> {
    await expect.poll(() => this.stored()).toMatch(/cube-face-7.*cube-two-phase/);
  }

  /** The names of the parts that have been stored. */
  async stored(): Promise<string> {
    return (await storedParts(this.#page)).join();
  }

  #drawing(): Promise<string> {
    return isBoard(this.#puzzle) ? this.app.board() : this.app.stickers();
  }
}

export function isTrue({ status, length, lowerBound }: Claim, puzzle: Puzzle): boolean {
  const haveMet = status !== "optimal" || length === lowerBound;
  return haveMet && Number(lowerBound) <= puzzle.length && puzzle.length <= Number(length);
}

/** For `test.use` at the top of a file, which then gets a Chromium of its own. */
export function withFlags(...flags: string[]) {
  return {
    launchOptions: ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...(launchOptions.args ?? []), ...flags] }),
  };
}
