import { Button } from "../../controls/Button";
import { CopyButton } from "../../controls/CopyButton";
import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";
import { t } from "../../messages";
import { MEMORY_CAPS, usesKorf } from "../../model/compare/methods";
import { linkWithSetup, RACE_SECONDS, type Setup } from "../../model/compare/setup";
import { duration, inUnit } from "../../model/words";
import { UsualMetricNote } from "../UsualMetricNote";
import { Entrants } from "./Entrants";
import { Explanations } from "./Explanations";
import { inMegabytes } from "./MethodOptions";
import { MissingMethods } from "./MissingMethods";
import { PuzzleChoice } from "./PuzzleChoice";
import { KorfNote, PatternsNote } from "./TableNotes";
import type { Racing } from "./useRaces";
import "./SetUp.css";

export interface SetUpProps {
  racing: Racing;
  onChange(part: Partial<Setup>): void;
}

const inSeconds = (limit: number) =>
  [limit, limit < 60 ? inUnit(limit, "second") : duration(limit)] as const;

export function SetUp({ racing, onChange, onAfresh }: SetUpProps & { onAfresh(): void }) {
  const { rules, editor, counting } = useModel();
  const { setup, entrants, repertoire, recipe } = racing;
  const ids = entrants.map(({ id }) => id);
  // With nothing left to a default, which a later release could change.
  const whole = { ...setup, ids, set: recipe && { is_own: false, ...recipe } };
  return (
    <div class="set-up">
      <section>
        <h3>{t("Puzzles")}</h3>
        <PuzzleChoice racing={racing} onChange={onChange} />
        <UsualMetricNote
          say={(units) =>
            counting.hasTurnRules.value
              ? t("Races allow every move, and count all {units}.", { units })
              : t("Races count {units}.", { units })
          }
        />
      </section>
      <section>
        <h3>{t("Algorithms")}</h3>
        <Entrants repertoire={repertoire} ids={ids} onChange={(ids) => onChange({ ids })} />
        <MissingMethods puzzle={racing.puzzle} repertoire={repertoire} />
        {entrants.some(usesKorf) && <KorfNote />}
        {entrants.some(({ heuristic }) => heuristic === "patterns") && (
          <PatternsNote puzzle={racing.puzzle} />
        )}
        <div class="set-up-fields">
          <Select
            label={t("Time for each")}
            choices={RACE_SECONDS.map(inSeconds)}
            value={setup.seconds}
            onChange={(seconds) => onChange({ seconds })}
          />
          <Select
            label={t("Memory for each")}
            choices={MEMORY_CAPS.map(inMegabytes)}
            value={setup.megabytes}
            onChange={(megabytes) => onChange({ megabytes })}
          />
          {!racing.own && (
            <CopyButton
              label={t("Copy link")}
              text={new URL(linkWithSetup(rules, editor.link.value, whole), location.href).href}
            />
          )}
        </div>
        {racing.keepsRuns && racing.canStart && (
          <div class="set-up-kept" data-testid="kept-runs">
            <p class="hint">{t("Race keeps the results so far, and runs only what is missing.")}</p>
            <Button label={t("Start again")} onClick={onAfresh} />
          </div>
        )}
      </section>
      <Explanations repertoire={repertoire} />
    </div>
  );
}
