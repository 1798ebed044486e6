import { signal, untracked, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useModel } from "../../controls/context";
import type { Move } from "../../engine/messages";
import { say } from "../../messages";
import { causeOf } from "../../messages/causes";

export interface Task {
  working: boolean;
  failure?: string;
  stop(): void;
}

/** Runs `work`, if there is any, and stops it when `inputs` change or the view goes. */
export function useTask(
  work: false | ((stopped: AbortSignal) => Promise<unknown>),
  inputs: unknown[],
): Task {
  const { run, state } = useMemo(
    () => ({
      run: new AbortController(),
      state: signal<Omit<Task, "stop">>({ working: work !== false }),
    }),
    [work !== false, ...inputs],
  );
  useLayoutEffect(() => {
    const end = (error?: unknown) => {
      state.value = {
        working: false,
        failure: error === undefined ? undefined : say(causeOf(error)),
      };
    };
    if (work) work(run.signal).then(() => end(), end);
    return () => run.abort();
  }, [run]);
  return { ...state.value, stop: () => run.abort() };
}

/** Saves measuring the puzzle again after Solve, and takes in any solution that its link had. */
export function useKnownAnswers(): void {
  const { editor, counting, solver, player, distances, rules } = useModel();
  useSignalEffect(() => {
    const [puzzle, answer] = [editor.puzzle.value, solver.search.value?.answer];
    const fromLink = player.given.value;
    // A bound under other rules proves nothing here, though its moves may still reach the goal.
    const lower = counting.isUsual.value ? (answer?.lower_bound ?? 0) : 0;
    if (editor.fault.value) return;
    const isUsual = (moves: readonly Move[]) => rules.counted(puzzle, moves, counting.rulesOf({}));
    untracked(() => {
      if (isUsual(fromLink)) distances.learn(puzzle, 0, fromLink);
      if (answer && isUsual(answer.moves)) distances.learn(puzzle, lower, answer.moves);
    });
  });
}
