import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useModel } from "../../controls/context";
import type { Answer } from "../../engine";
import type { Distance, Move } from "../../engine/messages";
import { fetchReader, hasReader } from "../../model/reader";
import { type Task, useKnownAnswers, useTask } from "./useTask";

interface Best {
  moves: readonly Move[];
  length: number;
  isShortest: boolean;
}

/** How long to look for a solution, if Solve has not run. */
const SECONDS_TO_SOLVE = 2;

/** The best solution known under the puzzle's rules. It is searched for only if `isWanted`. */
export function useBest(isWanted: boolean): Task & { best?: Best } {
  const model = useModel();
  const { editor, counting, solver, engine, options } = model;
  const [puzzle, rules, isUsual] = [
    editor.puzzle.value,
    counting.rules.value,
    counting.isUsual.value,
  ];
  // Known distances are under the usual rules, so an answer under others is kept apart.
  const found = useMemo(() => signal<Answer | undefined>(undefined), [puzzle, rules]);
  useKnownAnswers();

  async function search(signal: AbortSignal) {
    const limits = { time_limit: SECONDS_TO_SOLVE, signal };
    if (isUsual) await model.distances.measure(puzzle, limits);
    else
      found.value = await engine.solve(puzzle, {
        ...limits,
        ...rules,
        threads: options.value.threads,
        afresh: true,
      });
  }
  const isReady = hasReader.value;
  const fetching = useTask(isWanted && !isReady && fetchReader, []);
  const task = useTask(
    isWanted && isReady && !editor.fault.value && !solver.search.value && search,
    [puzzle, rules],
  );

  if (!isReady) return fetching;
  if (!isWanted || editor.fault.value) return task;
  const best = isUsual
    ? ofDistance(model.distances.of(puzzle))
    : ofAnswer(solver.search.value?.answer ?? found.value);
  return { ...task, best };
}

function ofDistance({ range: { upper, is_exact }, moves }: Distance): Best | undefined {
  return upper === null ? undefined : { moves, length: upper, isShortest: is_exact };
}

function ofAnswer(answer: Answer | undefined): Best | undefined {
  if (answer?.length === undefined || answer.length < 0) return undefined;
  const { moves, length, status, lower_bound } = answer;
  return { moves, length, isShortest: status === "optimal" && lower_bound === length };
}
