import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Meter } from "../../controls/Meter";
import { say, sentences, t } from "../../messages";
import { csvOfSet } from "../../model/compare/csv";
import { outcomeOf } from "../../model/compare/figures";
import { progressOf, type SetStandings } from "../../model/compare/setRace";
import { saveCsv } from "../saveCsv";
import { originInWords } from "./OwnSet";
import type { Racing } from "./useRaces";

/** How far a race on a set has got, and what can be done with it. */
export function SetProgress({ race, racing }: { race: SetStandings; racing: Racing }) {
  const { rules } = useModel();
  const { done, count } = progressOf(race);
  const unproven = race.problems.filter(
    ({ depth, isHard }) => isHard && depth === undefined,
  ).length;
  return (
    <div class="set-progress">
      <div data-testid="set-progress" data-done={done} data-count={count}>
        <p class={race.failure ? "hint is-error" : "hint"}>
          {sentences(
            t("{done, number} of {count, number} runs.", { done, count }),
            race.isRunning && turnInWords(race, racing),
            race.failure && say(race.failure),
            !race.isRunning &&
              unproven > 0 &&
              t(
                "{count, plural, one {# puzzle is} other {# puzzles are}} only in the CSV, since no depth was proven in time.",
                { count: unproven },
              ),
          )}
        </p>
        <Meter label={t("Runs made")} fraction={done / count} />
      </div>
      {racing.isPaused && <Button label={t("Start again")} onClick={racing.startAfresh} />}
      {!race.isRunning && !racing.isPaused && done < count && (
        <Button label={t("Continue the race")} icon="play" onClick={racing.goOn} />
      )}
      <Button
        label={t("Download CSV")}
        onClick={() => saveCsv("fewest-race.csv", csvOfSet(rules, race))}
      />
    </div>
  );
}

function turnInWords({ problems }: SetStandings, { turn }: Racing): string | undefined {
  if (!turn?.value) return undefined;
  const { place, run } = turn.value;
  const { origin, depth = 0 } = problems[place] ?? {};
  const puzzle = origin ? originInWords(origin) : t("Depth {depth}", { depth });
  if (run) return t("{puzzle}, {name}: {state}", { puzzle, name: run.name, state: outcomeOf(run) });
  return origin
    ? t("{puzzle}: proving its depth…", { puzzle })
    : t("{puzzle}: making a puzzle…", { puzzle });
}
