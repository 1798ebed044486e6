import { useModel } from "../controls/context";
import type { Draft, Side } from "../engine/messages";
import type { Scheme } from "../model/scheme";
import { PUZZLES } from ".";
import "./Sketch.css";

interface Props {
  draft: Draft;
  scheme: Scheme;
  side?: Side;
  marks?: readonly number[];
  /** Without one it is decoration: the text beside it says the same in words. */
  label?: string;
}

/** A thumbnail of any puzzle. */
export function Sketch({ draft: own, scheme, side = "start", marks = [], label }: Props) {
  const { rules } = useModel();
  const partial = side === "goal" && rules.goalView(own);
  const draft = partial ? ({ ...own, goal: partial.picture } as Draft) : own;
  const { viewBox, shapes } = PUZZLES[draft.kind].sketch({ draft, scheme, side, marks });
  return (
    <svg
      class="sketch"
      viewBox={viewBox}
      role="img"
      aria-label={label && `${label}: ${[...draft[side]].join(" ")}`}
      aria-hidden={!label}
    >
      {shapes}
    </svg>
  );
}
