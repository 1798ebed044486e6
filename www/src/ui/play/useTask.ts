import { signal, untracked, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useModel } from "../../controls/context";
import { say } from "../../messages";
import { causeOf } from "../../messages/causes";
import { hasReader } from "../../model/reader";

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
  const model = useModel();
  const { editor, counting, solver, player } = model;
  useSignalEffect(() => {
    const [puzzle, answer] = [editor.puzzle.value, solver.search.value?.answer];
    if (editor.fault.value || !hasReader.value) return;
    const { distances } = model;
    const [rules, fromLink] = [counting.rules.value, player.given.value];
    untracked(() => {
      // Moves may serve under other rules. A bound does not, but free U turns only ever lower it.
      for (const known of [distances, distances.under(rules)])
        for (const moves of [fromLink, answer?.moves ?? []]) known.learn(puzzle, 0, moves);
      if (answer) distances.under(rules).learn(puzzle, answer.lower_bound, []);
    });
  });
}
