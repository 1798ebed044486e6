// Figures, and tables of them.
import type { Ending } from "../src/engine/stops";
import type { Case } from "./cases";

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => sum(values) / values.length;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

export const count = (value: number) => Math.round(value).toLocaleString("en");
export const seconds = (value: number | undefined) =>
  value === undefined ? "" : `${value < 100 ? value.toPrecision(3) : Math.round(value)} s`;
export const megabytes = (bytes: number) => `${count(bytes / 1e6)} MB`;
export const ratio = (theirs: number | undefined, ours: number) =>
  theirs === undefined ? "" : `${(theirs / ours).toFixed(2)}×`;

/** Prints the head at once and returns a function that prints a row, because a row can take minutes. */
export function table(...head: string[]): (...cells: (string | number)[]) => void {
  const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);
  row(...head);
  console.log(`|${"---|".repeat(head.length)}`);
  return row;
}

export interface Solved extends Ending {
  status: string;
  length?: number;
  nodes: number;
  visits?: number;
  seconds: number;
}

type Totals = Required<Pick<Solved, "seconds" | "nodes" | "visits">>;

/** The visits, and the nanoseconds of a core that each took, with all other work counted in. */
export function visitsOf({ visits, seconds }: Totals, threads: number): [string, string] {
  return [count(visits), ((seconds * threads * 1e9) / visits).toFixed(1)];
}

/** The totals of proofs. A time means nothing if its answer is wrong, so each is checked first. */
export function proven(cases: Case[], answers: Solved[]): Totals {
  for (const [index, { text, length }] of cases.entries()) {
    const answer = answers[index];
    if (answer?.status !== "optimal" || (length ?? answer.length) !== answer.length) {
      throw new Error(`${text} needs ${length} moves, but the answer is ${JSON.stringify(answer)}`);
    }
  }
  return {
    seconds: sum(answers.map((answer) => answer.seconds)),
    nodes: sum(answers.map(({ nodes }) => nodes)),
    visits: sum(answers.map(({ visits = 0 }) => visits)),
  };
}

/**
 * The median of three timings of each rival, taken in turn. A shared machine's speed drifts by more than a
 * short run can average out.
 */
export async function medians<T extends { seconds: number }>(
  rivals: (() => Promise<T>)[],
): Promise<T[]> {
  const timings: T[][] = rivals.map(() => []);
  for (let round = 0; round < 3; round++) {
    for (const [index, rival] of rivals.entries()) timings[index]?.push(await rival());
  }
  return timings.map((runs) => runs.sort((a, b) => a.seconds - b.seconds)[1] as T);
}
