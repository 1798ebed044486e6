import { expect, test } from "vitest";
import { Scheduler } from "../../src/engine/scheduler";
import { settled } from "./model";

test("the newest search runs alone, and the one before it then goes on", async () => {
  const scheduler = new Scheduler();
  const running = new Set<string>();

  function begin(name: string) {
    const stopper = new AbortController();
    const search = { stop: () => stopper.abort(), finish() {}, isOver: false };
    const run = (turn: AbortSignal) =>
      new Promise<void>((resolve) => {
        running.add(name);
        search.finish = () => resolve(void running.delete(name));
        turn.addEventListener("abort", search.finish);
      });
    scheduler.run(stopper.signal, run).then(() => Object.assign(search, { isOver: true }));
    return search;
  }

  const [proof, grade, hint] = ["proof", "grade", "hint"].map(begin);
  const expectState = async (names: string[], areOver: boolean[]) => {
    await settled();
    expect([[...running], [proof, grade, hint].map(({ isOver }) => isOver)]).toEqual([
      names,
      areOver,
    ]);
  };
  await expectState(["hint"], [false, false, false]);
  grade.stop();
  await expectState(["hint"], [false, true, false]);
  hint.finish();
  await expectState(["proof"], [false, true, true]);
  proof.stop();
  await expectState([], [true, true, true]);
});
