// The position after each move, as the command line's JSON has it.
import type { Draft } from "../src/engine/messages";
import type { Rules } from "../src/engine/rules";
import type { Answer, Move } from "./types.js";

export function withSteps(rules: Rules, start: Draft | null, answer: Answer): Answer {
  if (!start) return { ...answer, steps: [] };
  const stepsOf = (moves: Move[]) => {
    let position = start;
    return moves.map((move) => {
      position = rules.after(position, [move]);
      return rules.write(position, "canonical").split(" -> ")[0] as string;
    });
  };
  const listed = answer.solutions && { solution_steps: answer.solutions.map(stepsOf) };
  return { ...answer, steps: stepsOf(answer.moves), ...listed };
}
