// Boards with missing cells, twins, or cells that do not matter, in the browser.
import { type Case, seeded, texts } from "./cases";
import { mean, seconds, table } from "./report";
import { type Rig, THREADS } from "./rig";

type Sign = (cell: number) => number | "=" | undefined;

/** A solved board, whose tiles are counted up wherever `sign` gives nothing. The blank is last. */
function solved(rows: number, cols: number, sign: Sign): (number | "=")[] {
  let tile = 0;
  return Array.from({ length: rows * cols }, (_, cell) =>
    cell === rows * cols - 1 ? 0 : (sign(cell) ?? ++tile),
  );
}

/** Ten long random walks from a solved board. Only the first `needed` cells of the goal matter. */
function walked(rows: number, cols: number, sign: Sign, needed = rows * cols): Case[] {
  const goal = solved(rows, cols, sign);
  const below = seeded(goal.length);
  const text = (cells: unknown[]) =>
    cells.map((cell, at) => `${at === 0 ? "" : at % cols ? " " : "/"}${cell}`).join("");
  return Array.from({ length: 10 }, () => {
    const cells = [...goal];
    let blank = cells.length - 1;
    for (let step = 0; step < 50 * cells.length ** 2; step++) {
      const next = blank + ([-cols, cols, -1, 1][below(4)] ?? 0);
      const tile = cells[next];
      const isInLine =
        next % cols === blank % cols || Math.abs((next % cols) - (blank % cols)) === 1;
      if (typeof tile === "number" && isInLine)
        [cells[blank], cells[next], blank] = [tile, 0, next];
    }
    return { text: `${text(cells)} -> ${text(goal.map((it, at) => (at < needed ? it : "?")))}` };
  });
}

const parking = (side: number) =>
  walked(side + 1, side, (cell) => (cell >= side * side ? "=" : undefined));
const holes = (side: number, ...cells: number[]) =>
  walked(side, side, (cell) => (cells.includes(cell) ? "=" : undefined));
const twins = (side: number, count: number) =>
  walked(side, side, (cell) => (cell < count ? 255 : undefined));

const BOARDS: Record<string, () => Case[]> = {
  "4×4 with a parking cell": () => parking(4),
  "4×4 with a fixed cell": () => holes(4, 5),
  "4×4 with four twins": () => twins(4, 4),
  "4×4, top two rows only": () => walked(4, 4, () => undefined, 8),
  "5×5 with four twins": () => twins(5, 4),
  "16×16 with four fixed cells": () => holes(16, 51, 60, 195, 204),
};

export async function oddBoards(rig: Rig): Promise<void> {
  const columns = ["Slowest first answer", "Proven", "Mean time", "Mean length"];
  const row = table("Ten random boards, 5 s each", ...columns);
  for (const [name, make] of Object.entries(BOARDS)) {
    const [cases, firsts] = [make(), [] as number[]];
    for (const { text } of cases)
      firsts.push((await rig.run("firstAnswer", text, Number.MAX_SAFE_INTEGER)).any);
    const answers = await rig.run("solve", texts(cases), { threads: THREADS, time_limit: 5 });
    row(
      name,
      seconds(Math.max(...firsts)),
      answers.filter(({ status }) => status === "optimal").length,
      seconds(mean(answers.map((answer) => answer.seconds))),
      mean(answers.map(({ length }) => length ?? Number.NaN)).toFixed(1),
    );
  }
}
