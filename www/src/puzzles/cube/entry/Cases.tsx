import { batch, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { announce } from "../../../controls/Announcer";
import { useModel } from "../../../controls/context";
import { Segmented } from "../../../controls/Segmented";
import { Sheet } from "../../../controls/Sheet";
import { t } from "../../../messages";
import { SOLVED } from "../../../model/faces";
import { isSameScheme, type Scheme, USUAL_SCHEME } from "../../../model/scheme";
import type { CubeDraft } from "../edits";
import { OLL, PLL } from "../lastLayer";
import { TopLayer } from "./TopLayer";
import "./Goals.css";

const SETS = { OLL: { cases: OLL, goal: "oll" }, PLL: { cases: PLL, goal: SOLVED } };
/** The usual cube, as it is held for the last layer. */
const YELLOW_ON_TOP: Scheme = ["yellow", "orange", "green", "white", "red", "blue"];

/** Picking a case of the last layer sets the cube, its goal and free U turns. */
export function Cases({ onClose }: { onClose(): void }) {
  const { rules, editor, counting } = useModel();
  const set = useSignal<keyof typeof SETS>("OLL");
  const scheme = isSameScheme(editor.scheme.value, USUAL_SCHEME)
    ? YELLOW_ON_TOP
    : editor.scheme.value;
  const cases = useMemo(() => {
    const { cases, goal } = SETS[set.value];
    const solved: CubeDraft = { kind: "cube", start: SOLVED, goal };
    return cases.map((one) => ({ ...one, cube: rules.afterScramble(solved, one.scramble) }));
  }, [set.value]);

  function pick({ cube, name }: (typeof cases)[number]) {
    const { metric, moves } = counting.rules.value;
    batch(() => {
      editor.load(cube, { scheme });
      counting.hold({ metric, only: moves ?? "", auf: true });
      onClose();
    });
    announce(t("{case} is set, with free U turns.", { case: `${set.value} ${name}` }));
  }

  return (
    <Sheet title={t("OLL and PLL cases")} onClose={onClose}>
      <Segmented
        label={t("Cases")}
        choices={[
          ["OLL", t("stage::OLL")],
          ["PLL", t("stage::PLL")],
        ]}
        value={set.value}
        onChange={(chosen) => {
          set.value = chosen;
        }}
      />
      <p class="hint">
        {t(
          "A case sets the cube, its goal and free U turns. More options can limit the moves, and list the algorithms.",
        )}
      </p>
      <fieldset class="goals is-cases" aria-label={t("Cases")}>
        {cases.map((one) => (
          <button
            key={one.name}
            type="button"
            data-testid={`case-${one.name}`}
            onClick={() => pick(one)}
          >
            <TopLayer
              stickers={`${one.cube.start}`}
              scheme={scheme}
              shows={set.value === "OLL" ? "orientation" : "order"}
            />
            {one.name} {one.nickname && <small>{one.nickname}</small>}
          </button>
        ))}
      </fieldset>
    </Sheet>
  );
}
