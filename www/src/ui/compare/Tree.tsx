import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import type { Draft } from "../../engine/messages";
import { sentences, t } from "../../messages";
import { type Run, TRACE_NODES } from "../../model/compare/race";
import { inWords, layOut, type Placed } from "../../model/compare/tree";
import { PUZZLES } from "../../puzzles";
import { Sketch } from "../../puzzles/Sketch";
import "./Tree.css";

/** In pixels. */
const NODE = { width: 150, height: 26 };
const PITCH = { x: 174, y: 34 };
const MARGIN = 10;

const MARKS = { waiting: "", expanded: "", duplicate: " =", "cut-off": " ×", goal: " ✓" };

/** The textbook's symbols, which are the same in every language. */
const figuresOf = ({ g, h, f }: Placed) => `g${g} h${h} f${f}`;

const cornerOf = ({ g, row }: Placed) => ({ x: MARGIN + g * PITCH.x, y: MARGIN + row * PITCH.y });

/** A search's first nodes, one more at each step, in the order that it generated them. */
export function Tree({ puzzle, run: { trace, method } }: { puzzle: Draft; run: Run }) {
  const { rules, editor } = useModel();
  const isBidirectional = method === "bidirectional";
  const nodes = useMemo(() => layOut(trace ?? [], isBidirectional), [trace, isBidirectional]);
  const step = useSignal(0);
  const last = nodes.length - 1;
  const node = nodes[Math.min(step.value, last)];
  if (!node) return null;
  const seek = (id: number) => {
    step.value = id;
  };
  const [place, count] = [node.id + 1, nodes.length];
  const { words } = PUZZLES[puzzle.kind];
  const made = node.move === null ? null : words.instruction(node.move, editor.scheme.value);
  const position = rules.after(node.isBackward ? rules.atGoal(puzzle) : puzzle, node.path);
  return (
    <div class="tree" data-testid="tree">
      <div class="tree-steps">
        <Button
          label={t("node::Previous")}
          aria-label={t("Previous node")}
          repeats
          icon="back"
          stacked
          disabled={node.id === 0}
          onClick={() => seek(node.id - 1)}
        />
        <Button
          label={t("node::Next")}
          aria-label={t("Next node")}
          repeats
          icon="forward"
          stacked
          disabled={node.id === last}
          onClick={() => seek(node.id + 1)}
        />
        <input
          type="range"
          aria-label={t("Node")}
          max={last}
          value={node.id}
          aria-valuetext={t("node::{place} of {count}", { place, count })}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="compare-puzzle">
        <Sketch scheme={editor.scheme.value} draft={position} label={t("This node’s position")} />
        <p role="status">
          <strong>
            {sentences(
              count === TRACE_NODES
                ? t("Node {place} of the first {count}.", { place, count })
                : t("Node {place} of {count}.", { place, count }),
              Boolean(nodes[last]?.iteration) &&
                t("Iteration {iteration}.", { iteration: node.iteration + 1 }),
            )}
          </strong>{" "}
          {inWords(node, isBidirectional, made)}
        </p>
      </div>
      <Drawing nodes={nodes} current={node} />
      <p class="hint">
        {t(
          "g is the moves made, h the heuristic’s estimate of those left (0 without one), and f their sum. × is cut off, = a duplicate, ✓ the goal.",
        )}
      </p>
    </div>
  );
}

function Drawing({ nodes, current }: { nodes: readonly Placed[]; current: Placed }) {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [view, { x, y }] = [frame.current, cornerOf(current)];
    view?.scrollTo(x + (NODE.width - view.clientWidth) / 2, y - view.clientHeight / 2);
  }, [current]);
  const shown = nodes.filter(
    ({ id, iteration }) => id <= current.id && iteration === current.iteration,
  );
  const corners = shown.map(cornerOf);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="tree-frame" ref={frame} tabIndex={0} aria-label={t("The tree so far")}>
      <svg
        aria-hidden="true"
        width={Math.max(...corners.map(({ x }) => x)) + NODE.width + MARGIN}
        height={Math.max(...corners.map(({ y }) => y)) + NODE.height + MARGIN}
      >
        {shown.map((node) => {
          const { id, parent, move, fate, row, isBackward } = node;
          const { x, y } = cornerOf(node);
          const rise = (row - (nodes[parent ?? id]?.row ?? row)) * PITCH.y;
          const halfGap = (PITCH.x - NODE.width) / 2;
          const middle = NODE.height / 2;
          return (
            <g
              key={id}
              class={node === current ? "is-current" : undefined}
              data-fate={fate}
              transform={`translate(${x} ${y})`}
            >
              {parent !== null && <path d={`M0 ${middle}h${-halfGap}v${-rise}h${-halfGap}`} />}
              <rect {...NODE} rx="6" />
              <text class="tree-move" x="7" y={middle}>
                {move ?? (isBackward ? t("node::Goal") : t("node::Start"))}
                {MARKS[fate]}
              </text>
              <text x={NODE.width - 7} y={middle} text-anchor="end">
                {figuresOf(node)}
              </text>
            </g>
          );
        })}
      </svg>
    </section>
  );
}
