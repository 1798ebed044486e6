/** What the page owes its user, going only by what they have done and seen. */

import { type App, expect } from "../fixtures";
import { afterMoves, cellsOf, linkTo, scrambled } from "../oracle";
import { anotherTab } from "../visits";
import { look, type Sight } from "./sight";

/** Fewer changed cells are a slip of the finger, which Scramble may sweep away. */
const LEAST_WORK = 3;

const cells = (position: string) => cellsOf(position).join(" ");

export class Ledger {
  private readonly entries = new Set<string>();
  /** Each change by hand, in both directions: Undo and Redo take an entry along these. */
  private readonly edits = new Set<string>();
  private readonly answered = new Set<string>();
  private readonly answers = new Map<string, { length: number; isProven: boolean }>();

  private constructor(private readonly list: App) {}

  /** Keeps the list of unfinished puzzles open in a tab of its own. It takes two entries to open it. */
  static async beside(app: App): Promise<Ledger> {
    const list = await anotherTab(app);
    for (const turn of ["L", "B"]) {
      await list.hook("sticker-45").click();
      await list.open(linkTo(scrambled(`D ${turn} R2`)));
    }
    await list.button("1 more").click();
    for (const _ of [1, 2]) await list.button("Discard it").last().click();
    return new Ledger(list);
  }

  edited(before: Sight, now: Sight): void {
    this.edits.add(`${before.start} ${now.start}`).add(`${now.start} ${before.start}`);
    if (this.entries.delete(cells(before.start))) this.owe(now);
  }

  /** After a run of edits. */
  entered(before: Sight, now: Sight): void {
    const old = cellsOf(before.drawn);
    const changed = cellsOf(now.start).filter((cell, at) => cell !== old[at] && cell !== "?");
    if (changed.length >= LEAST_WORK) this.owe(now);
  }

  undidOrRedid(before: Sight, now: Sight): void {
    if (this.edits.has(`${before.start} ${now.start}`)) this.discarded(before);
  }

  discarded({ start }: Sight): void {
    this.entries.delete(cells(start));
  }

  async discardOldest(): Promise<void> {
    const [oldest] = this.entries;
    if (!oldest) return;
    this.entries.delete(oldest);
    await this.rowOf(oldest).getByRole("button", { name: "Discard it" }).click();
  }

  /** Checks the three promises, and returns what the tab has come to show. */
  async audit(tab: App): Promise<Sight> {
    let sight = await look(tab);
    this.expectOwnAnswer(sight);
    const key = `${sight.start} to ${sight.goal} in ${sight.metric}`;
    const best = sight.isUnread ? undefined : this.answers.get(key);
    if (best) {
      // A kept proof takes a moment to be checked.
      const isAsGood = async () => {
        sight = await look(tab);
        return (
          sight.answer?.length <= best.length && (sight.status === "optimal" || !best.isProven)
        );
      };
      await expect.poll(isAsGood, `The best answer is lost: ${best.length} for ${key}`).toBe(true);
      this.expectOwnAnswer(sight);
      if (best.isProven) expect(sight.answer.length, `Proofs disagree on ${key}`).toBe(best.length);
    }
    if (sight.answer?.length) {
      this.answers.set(key, { length: sight.answer.length, isProven: sight.status === "optimal" });
      this.answered.add(cells(sight.start));
      this.discarded(sight);
    }
    await expect.poll(() => this.unlisted(), "An entry is lost").toEqual([]);
    return sight;
  }

  /** Goes back to an entry and to every answer, as a later visit would. */
  async collect(): Promise<void> {
    const { list } = this;
    await list.page.reload();
    await this.audit(list);
    const [entry] = this.entries;
    if (entry) {
      await this.rowOf(entry).getByRole("button", { name: "Go back to it" }).click();
      expect(cells((await look(list)).start)).toBe(entry);
    }
    this.entries.clear();
    for (const key of [...this.answers.keys()]) {
      const [start, goal, metric] = key.split(/ to | in /);
      await list.open(`${linkTo(start)}&goal=${goal.replaceAll(" ", ",")}&metric=${metric}`);
      expect((await this.audit(list)).start).toBe(start);
    }
  }

  private owe({ start, goal }: Sight): void {
    if (start !== goal && !this.answered.has(cells(start))) this.entries.add(cells(start));
  }

  private async unlisted(): Promise<string[]> {
    const labels = await this.list.page.evaluate(() =>
      [...document.querySelectorAll("[data-testid=entry] .sketch")].map((one) => one.ariaLabel),
    );
    return [...this.entries].filter((entry) => !labels.includes(`Puzzle: ${entry}`));
  }

  private rowOf(entry: string) {
    const sketch = this.list.page.getByRole("img", { name: `Puzzle: ${entry}`, exact: true });
    return this.list.hook("entry").filter({ has: sketch }).first();
  }

  private expectOwnAnswer({ start, goal, answer, listed }: Sight): void {
    for (const moves of [answer?.moves, listed].filter(Boolean))
      expect(afterMoves(start, moves), `${moves} is not an answer to ${start}`).toBe(goal);
  }
}
