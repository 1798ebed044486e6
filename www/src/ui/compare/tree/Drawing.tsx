import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { columnsOf } from "../../../model/compare/layout";
import { fateAt, type Lesson, type Step, type TreeNode } from "../../../model/compare/tree";
import { useSize } from "../useSize";
import { NodeCard } from "./NodeCard";

/** In pixels, at a scale of 1. The node's size is also in Tree.css. */
const NODE = { width: 92, height: 100 };
const PITCH = { x: 108, y: 142 };
const MARGIN = 24;
/** The least and greatest scale, for 16-pixel type. Larger type brings a larger tree. */
const SCALES = { least: 0.8, most: 1.5 };
const LEAST_LEGIBLE_SCALE = 0.15;

const MARKS = { waiting: "", expanded: "", duplicate: "=", "cut-off": "×", goal: "✓" };

interface Props {
  lesson: Lesson;
  step: Step;
  /** Otherwise it stays large enough to read, and follows the step's node. */
  isWhole: boolean;
}

/** The tree so far. The caption and the open list say the same to a screen reader. */
export function Drawing({ lesson, step, isWhole }: Props) {
  const { frame, width, height, em } = useSize();
  /** How far it has been dragged. The next step puts it back. */
  const dragged = useSignal({ step, x: 0, y: 0 });
  const nodes = useMemo(() => lesson.treeAt(step), [lesson, step]);
  const columns = useMemo(() => columnsOf(nodes), [nodes]);
  const cornerOf = ({ id, g }: TreeNode) => ({
    x: MARGIN + (columns.get(id) ?? 0) * PITCH.x,
    y: MARGIN + g * PITCH.y,
  });
  const corners = nodes.map(cornerOf);
  const wide = Math.max(...corners.map(({ x }) => x)) + NODE.width + MARGIN;
  const tall = Math.max(...corners.map(({ y }) => y)) + NODE.height + MARGIN;
  const fit = Math.min(width / wide, height / tall, (SCALES.most * em) / 16);
  const scale = isWhole ? fit : Math.max(fit, (SCALES.least * em) / 16);
  const current = cornerOf(step.node);
  const drag = dragged.value.step === step && !isWhole ? dragged.value : { x: 0, y: 0 };
  const x = drag.x + shiftFor(width, wide * scale, (current.x + NODE.width / 2) * scale);
  // Half a level above the middle, to show its parent too.
  const y = drag.y + Math.min(0, shiftFor(height, tall * scale, current.y * scale));
  /** Hundreds of cubes are slow to draw, so those far outside the frame, or tiny, are left blank. */
  const isLegible = (at: { x: number; y: number }) =>
    scale > LEAST_LEGIBLE_SCALE &&
    Math.abs(x + at.x * scale - width / 2) < width &&
    Math.abs(y + at.y * scale - height / 2) < height + NODE.height * scale;
  const path = new Set(lesson.pathOf(step.node));

  return (
    <div
      class="tree-frame"
      ref={frame}
      aria-hidden="true"
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ buttons, movementX, movementY }) => {
        if (buttons) dragged.value = { step, x: drag.x + movementX, y: drag.y + movementY };
      }}
    >
      {width > 0 && (
        <div class="tree-canvas" style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}>
          {nodes.map((node) => {
            const [at, fate] = [cornerOf(node), fateAt(node, step)];
            const parent = lesson.parentOf(node);
            const lean = parent ? cornerOf(parent).x - at.x : 0;
            return (
              <div
                key={node.id}
                class="node"
                data-fate={fate}
                data-current={node === step.node || undefined}
                data-on-path={path.has(node) || undefined}
                style={{ transform: `translate(${at.x}px, ${at.y}px)` }}
              >
                {parent && (
                  <span
                    class="node-edge"
                    data-leans-left={lean < 0 || undefined}
                    style={{ width: `${Math.abs(lean)}px` }}
                  />
                )}
                {parent && <span class="node-move">{node.move}</span>}
                {MARKS[fate] && <span class="node-mark">{MARKS[fate]}</span>}
                {isLegible(at) && <NodeCard lesson={lesson} node={node} />}
              </div>
            );
          })}
        </div>
      )}
    </div>
  );
}

/** Centres what fits. Otherwise it brings `point` to the middle, but no edge into the frame. */
function shiftFor(frame: number, size: number, point: number): number {
  if (size <= frame) return (frame - size) / 2;
  return Math.min(0, Math.max(frame - size, frame / 2 - point));
}
