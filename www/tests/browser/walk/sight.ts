/** What a tab shows, read from its elements alone and all at one moment. */

import type { App } from "../fixtures";
import { afterMoves, inverse, usualGoal } from "../oracle";

export interface Sight {
  /** The position on the stage, which is part-way through the solution if steps have been made. */
  drawn: string;
  start: string;
  goal: string;
  metric: string;
  status: string;
  /** A text or link could not be read, and its fault is shown in place of any answer. */
  isUnread: boolean;
  answer?: { length: number; moves: string[] };
  /** The list of moves, unless it runs to another page. */
  listed?: string[];
  /** The title of the open sheet. */
  sheet?: string;
  /** The labels of the buttons that can be pressed. */
  buttons: string[];
  canGo: { back: boolean; forward: boolean };
}

export async function look({ page }: App): Promise<Sight> {
  // A sheet's code may still be on its way.
  await page.waitForFunction(
    () => !history.state?.sheet === !document.querySelector("dialog[open]"),
  );
  const { made, isBlankFirst, ...seen } = await page.evaluate(read);
  const start = afterMoves(seen.drawn, inverse(made));
  const usual = usualGoal(start);
  const goal = isBlankFirst ? blankFirst(usual) : usual;
  return { ...seen, start, goal };
}

function blankFirst(board: string): string {
  let tile = 0;
  return board.replace(/\d+/g, () => `${tile++}`);
}

function read() {
  const all = (selector: string, within: ParentNode = document) => [
    ...within.querySelectorAll<HTMLElement>(selector),
  ];
  const hook = (id: string) => all(`[data-testid=${id}]`)[0];
  const words = (selector: string) => all(selector).flatMap((one) => one.textContent.split(" "));
  const selected = (label: string) =>
    all("select").find((select) => select.labels[0].textContent.startsWith(label)).value;

  function cube() {
    const stickers = Array.from({ length: 54 }, (_, at) => hook(`sticker-${at}`).dataset);
    return stickers.map(({ face, suggested }) => (suggested ? "?" : face)).join("");
  }
  function board() {
    const line = (label: string) => Array.from({ length: Number(selected(label)) }, (_, at) => at);
    const [rows, cols, [tray]] = [line("Rows"), line("Columns"), all(".board-cells")];
    const tileIn = (cell: number) => all(`[data-cell="${cell}"]`, tray)[0]?.textContent || "0";
    return rows
      .map((row) => cols.map((col) => tileIn(row * cols.length + col)).join(" "))
      .join("/");
  }

  const [result, [sheet]] = [hook("result"), all("dialog")];
  const { status, length, moves } = result.dataset;
  const isWhole = hook("moves") && !/Then \d+ more/.test(all(".moves-foot")[0].textContent);
  return {
    drawn: hook("sticker-0") ? cube() : board(),
    made: words("[data-testid=moves] .is-made"),
    isBlankFirst: all(".goal-note")[0]?.textContent === "Goal: blank first",
    metric: selected("A move"),
    status,
    isUnread: /cannot be read|Which do you mean/.test(result.textContent),
    answer:
      moves === undefined
        ? undefined
        : { length: Number(length), moves: moves.match(/\S+/g) ?? [] },
    listed: isWhole ? words("[data-testid=moves] li") : undefined,
    sheet: sheet?.ariaLabel,
    buttons: all("button:not([aria-disabled])", sheet)
      .filter((button) => button.checkVisibility({ visibilityProperty: true }))
      .map((button) => button.ariaLabel ?? button.textContent),
    // Back passes over a closed sheet, which from the second entry would leave the site.
    canGo: {
      back: navigation.currentEntry.index > (sheet ? 0 : 1),
      forward: navigation.canGoForward,
    },
  };
}
