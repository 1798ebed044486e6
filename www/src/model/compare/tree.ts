/**
 * A trace laid out as a tree that grows to the right: a node's column is its depth, and its first
 * child shares its row. Places are fixed from the whole trace, so nothing moves while it is stepped.
 */

import type { Move, TraceNode } from "../../engine/messages";
import { phrase, say, sentences, t } from "../../messages";

export interface Placed extends TraceNode<Move> {
  row: number;
  /** Counted from 0. Each bound of a deepening search has a tree of its own. */
  iteration: number;
  /** Whether it was reached from the goal, in a bidirectional search. */
  isBackward: boolean;
  /** The moves from its root. */
  path: Move[];
}

/** The result is indexed by id, as the trace is. */
export function layOut(trace: readonly TraceNode<Move>[], isBidirectional: boolean): Placed[] {
  const placed: Placed[] = [];
  let [row, iteration] = [-1, -1];
  const place = (node: TraceNode<Move>, path: Move[], isBackward: boolean) => {
    placed[node.id] = { ...node, row, iteration, isBackward, path };
    const children = trace.filter(({ parent }) => parent === node.id);
    for (const [index, child] of children.entries()) {
      if (index > 0) row++;
      place(child, child.move === null ? path : [...path, child.move], isBackward);
    }
  };
  for (const root of trace.filter(({ parent }) => parent === null)) {
    const isBackward = isBidirectional && root.id === 1;
    [row, iteration] = isBackward ? [row + 1, iteration] : [0, iteration + 1];
    place(root, [], isBackward);
  }
  return placed;
}

const FATES = {
  waiting: phrase("It joins the frontier, and is not expanded here."),
  duplicate: phrase("It is dropped: its position is visited by another way."),
  "cut-off": phrase("It is cut off by this iteration’s bound."),
  goal: phrase("It is the goal."),
};

/** `made` is the move that made the node, in words. A root has none. */
export function inWords(node: Placed, isBidirectional: boolean, made: string | null): string {
  const { g, h, f, isBackward } = node;
  const origin = made ?? (isBackward ? t("The goal") : t("The start"));
  const figures = t("{origin}: g = {g}, h = {h}, f = {f}.", { origin, g, h, f });
  return sentences(figures, fateOf(node, isBidirectional));
}

function fateOf({ fate, expansion }: Placed, isBidirectional: boolean): string {
  if (fate === "expanded")
    return t("It is number {place} to be expanded.", { place: expansion ?? 0 });
  return fate === "goal" && isBidirectional ? t("The two sides meet here.") : say(FATES[fate]);
}
