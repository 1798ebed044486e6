import type { ComponentChildren, CSSProperties } from "preact";
import { useModel } from "../controls/context";
import { Finish } from "../controls/Finish";
import { t } from "../messages";
import { arrivalInWords } from "../model/report";

/** Where the puzzle itself is drawn. It stays in one place, whatever comes and goes below it. */
export function Stage({ style, children }: { style?: CSSProperties; children: ComponentChildren }) {
  const { editor, player } = useModel();
  return (
    <section class="stage" aria-label={t("Puzzle")} style={style}>
      {children}
      {player.hasArrived.value && (
        <Finish label={arrivalInWords(editor.partialGoal.value !== undefined)} />
      )}
    </section>
  );
}
