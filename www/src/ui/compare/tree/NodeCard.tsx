import { useMemo } from "preact/hooks";
import { useModel } from "../../../controls/context";
import type { Lesson, TreeNode } from "../../../model/compare/tree";
import { Sketch } from "../../../puzzles/Sketch";
import "./NodeCard.css";

/** A node's number, its position, and the figure that the search goes by. */
export function NodeCard({ lesson, node }: { lesson: Lesson; node: TreeNode }) {
  const scheme = useModel().editor.scheme.value;
  // A tree has hundreds, and a step changes none of them.
  const sketch = useMemo(() => <Sketch scheme={scheme} draft={node.position} />, [node, scheme]);
  return (
    <>
      <span class="node-number">{node.id + 1}</span>
      {sketch}
      <span class={lesson.way.weight ? "node-sum is-long" : "node-sum"}>{lesson.sumOf(node)}</span>
    </>
  );
}
