/** A search's trace as a lesson: its steps, and the tree and the open list after each. */

import type { Draft, Fate, Method, Move, TraceNode } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import { type Phrase, phrase, say, sentences, t } from "../../messages";
import { exactly } from "../words";
import type { Way } from "./setup";

export const TRACE_NODES = 400;

/** How a search keeps the nodes that it will come back to. */
type Keeping = "queue" | "priority" | "stack";

/** The methods that are not here have no trace. */
export const KEEPING: Partial<Record<Method, Keeping>> = {
  bfs: "queue",
  bidirectional: "queue",
  dfs: "stack",
  iddfs: "stack",
  astar: "priority",
  ida: "stack",
  greedy: "priority",
};

export interface TreeNode extends TraceNode<Move> {
  /** Counted from 0. Each bound of a deepening search has a tree of its own. */
  iteration: number;
  /** Whether it was reached from the goal, in a bidirectional search. */
  isBackward: boolean;
  position: Draft;
}

export interface Step {
  node: TreeNode;
  /** Otherwise it is being generated. */
  isTaken: boolean;
  /** On the trace's clock. */
  time: number;
}

/** Weights are exact to a thousandth, and ties must stay ties. */
const PARTS = 1000;

export class Lesson {
  /** By id. */
  readonly nodes: TreeNode[] = [];
  readonly steps: Step[];
  readonly keeping: Keeping;
  /** The search went on past these nodes. */
  readonly isCutShort: boolean;

  constructor(
    rules: Rules,
    puzzle: Draft,
    readonly way: Way,
    trace: readonly TraceNode<Move>[],
  ) {
    this.keeping = KEEPING[way.method] ?? "queue";
    this.isCutShort = trace.length >= TRACE_NODES;
    let iteration = -1;
    for (const node of trace) {
      const parent = this.parentOf(node);
      const isBackward = parent?.isBackward ?? (way.method === "bidirectional" && node.id === 1);
      if (!parent && !isBackward) iteration++;
      const root = isBackward ? rules.atGoal(puzzle) : puzzle;
      const position =
        parent && node.move !== null ? rules.after(parent.position, [node.move]) : root;
      this.nodes.push({ ...node, iteration, isBackward, position });
    }
    // Past the last node of a full trace, the list has nodes that the trace lacks.
    const end = this.isCutShort ? (trace.at(-1)?.opened ?? 0) : Infinity;
    this.steps = this.nodes
      .flatMap((node): Step[] => {
        const { opened, closed } = node;
        if (closed !== null && this.isNeverListed(node))
          return [{ node, isTaken: false, time: closed }];
        const generated = { node, isTaken: false, time: opened };
        const isTaken = closed !== null && closed <= end;
        return isTaken ? [generated, { node, isTaken, time: closed }] : [generated];
      })
      .sort((one, other) => one.time - other.time);
  }

  /** Its fate is settled as it is generated. A best-first search knows the goal only when it takes it. */
  private isNeverListed({ opened, closed, fate }: TreeNode): boolean {
    if (this.keeping === "stack") return true;
    const isTaken = fate === "expanded" || (fate === "goal" && this.keeping === "priority");
    return !isTaken && closed === opened + 1;
  }

  /** Parents before their children. */
  treeAt({ node, time }: Step): TreeNode[] {
    return this.nodes.filter((one) => one.opened <= time && one.iteration === node.iteration);
  }

  /** Of a deepening search: its depth, or for IDA* the least f that the iteration before cut off. */
  boundAt({ node: { iteration } }: Step): number | undefined {
    if (this.way.method === "iddfs") return iteration + 1;
    if (this.way.method !== "ida") return undefined;
    const cut = this.nodes.filter(
      (one) => one.iteration === iteration - 1 && one.fate === "cut-off",
    );
    return iteration === 0 ? this.nodes[0]?.f : Math.min(...cut.map(({ f }) => f));
  }

  parentOf({ parent }: TraceNode<Move>): TreeNode | undefined {
    return parent === null ? undefined : this.nodes[parent];
  }

  /** From a node up to its root. */
  pathOf(node: TreeNode): TreeNode[] {
    const parent = this.parentOf(node);
    return parent ? [node, ...this.pathOf(parent)] : [node];
  }

  /** In the order that the search will take them, or a stack from its top. A bidirectional search has two. */
  listsAt(step: Step): TreeNode[][] {
    if (this.keeping === "stack")
      return [this.pathOf(step.node).filter(({ fate }) => fate === "expanded")];
    const open = this.treeAt(step).filter((node) => fateAt(node, step) === "waiting");
    // Sorting is stable, so of equals the oldest is first.
    if (this.keeping === "priority")
      return [open.sort((one, other) => this.keyOf(one) - this.keyOf(other) || one.h - other.h)];
    const sides = this.way.method === "bidirectional" ? [false, true] : [false];
    return sides.map((side) => open.filter(({ isBackward }) => isBackward === side));
  }

  private keyOf({ g, h }: TreeNode): number {
    const { method, weight = 1 } = this.way;
    return method === "greedy" ? h : g * PARTS + h * Math.round(weight * PARTS);
  }

  /** What the search goes by, in the textbook's symbols, which are the same in every language. */
  sumOf(node: TreeNode): string {
    const { method, heuristic, weight } = this.way;
    if (!heuristic) return `g = ${node.g}`;
    if (method === "greedy") return `h = ${node.h}`;
    if (!weight) return `${node.g}+${node.h}=${node.f}`;
    return `${node.g}+${exactly(weight)}×${node.h}=${exactly(this.keyOf(node) / PARTS)}`;
  }

  /** What `sumOf` shows. */
  get legend(): string {
    const { method, heuristic, weight } = this.way;
    if (!heuristic) return t("g is the moves made.");
    if (method === "greedy") return t("h is the estimate of the moves left.");
    return weight
      ? t(
          "Each node shows g + W × h = f: the moves made, plus the weighted estimate of those left.",
        )
      : t("Each node shows g + h = f: the moves made, plus the estimate of those left.");
  }

  /** `made` is the move that made the node, in words. A root has none. */
  inWords(step: Step, made: string | null): string {
    const { node, isTaken } = step;
    const fate = fateAt(node, step);
    const origin = isTaken
      ? t("Node {number} leaves the open list", { number: node.id + 1 })
      : (made ?? (node.isBackward ? t("The goal") : t("The start")));
    const isMeeting = fate === "goal" && this.way.method === "bidirectional";
    return sentences(
      t("{origin}: {value}.", { origin, value: this.sumOf(node) }),
      isMeeting ? t("The two sides meet here.") : say(FATES[fate]),
    );
  }
}

export const fateAt = ({ closed, fate }: TreeNode, { time }: Step): Fate =>
  closed !== null && closed <= time ? fate : "waiting";

const FATES: Record<Fate, Phrase> = {
  waiting: phrase("It joins the open list."),
  expanded: phrase("It is expanded."),
  duplicate: phrase("It is dropped: its position is visited by another way."),
  "cut-off": phrase("It is cut off by this iteration’s bound."),
  goal: phrase("It is the goal."),
};
