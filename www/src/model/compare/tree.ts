/**
 * A trace laid out as a tree that grows to the right: a node's column is its depth, and its first
 * child shares its row. Places are fixed from the whole trace, so nothing moves while it is stepped.
 */

import type { Move, TraceNode } from "../../engine/messages";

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
  waiting: "It joins the frontier, and is not expanded here.",
  duplicate: "It is dropped: its position is visited by another way.",
  "cut-off": "It is cut off by this iteration’s bound.",
  goal: "It is the goal.",
};

/** `verb` goes before a move's name. */
export function inWords(node: Placed, isBidirectional: boolean, verb: string): string {
  const { move, g, h, f, fate, expansion, isBackward } = node;
  const root = isBackward ? "The goal" : "The start";
  const origin = move === null ? root : `${verb} ${move}`;
  const figures = `${origin}: g = ${g}, h = ${h}, f = ${f}.`;
  if (fate === "expanded") return `${figures} It is number ${expansion} to be expanded.`;
  return `${figures} ${fate === "goal" && isBidirectional ? "The two sides meet here." : FATES[fate]}`;
}
