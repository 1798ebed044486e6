import { t } from "../../../messages";
import type { Lesson, Step } from "../../../model/compare/tree";
import { NodeCard } from "./NodeCard";

/** More than a screen holds. */
const MOST_SHOWN = 24;

/** The nodes that the search will come back to, the next one first. */
export function OpenList({ lesson, step }: { lesson: Lesson; step: Step }) {
  const lists = lesson.listsAt(step);
  const titleOf = (side: number, count: number) => {
    if (lesson.keeping === "stack")
      return t("Stack: {count, plural, one {# node} other {# nodes}}, top first", { count });
    if (lists.length === 1)
      return t("Open list: {count, plural, one {# node} other {# nodes}}, next first", { count });
    return side === 0
      ? t("Open from the start: {count, plural, one {# node} other {# nodes}}", { count })
      : t("Open from the goal: {count, plural, one {# node} other {# nodes}}", { count });
  };
  return (
    <div class="open-lists">
      {lists.map((nodes, side) => (
        <section key={side}>
          <h3>{titleOf(side, nodes.length)}</h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <ol data-testid="open-list" tabIndex={0}>
            {nodes.slice(0, MOST_SHOWN).map((node) => (
              <li
                key={node.id}
                class="node"
                data-node={node.id + 1}
                data-current={node === step.node || undefined}
              >
                <NodeCard lesson={lesson} node={node} />
              </li>
            ))}
            {nodes.length > MOST_SHOWN && (
              <li class="hint">{t("And {count} more.", { count: nodes.length - MOST_SHOWN })}</li>
            )}
          </ol>
        </section>
      ))}
    </div>
  );
}
