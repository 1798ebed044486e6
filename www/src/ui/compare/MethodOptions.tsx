import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";
import { say, t } from "../../messages";
import {
  fitOf,
  HEURISTIC_NAMES,
  METHOD_NAMES,
  memoryCapsFor,
  methodsIn,
  usesKorf,
  WEIGHTS,
} from "../../model/compare/methods";
import { LONGER_BY } from "../../model/settings";
import { megabytes } from "../../model/words";
import { TurnRules } from "../rules/TurnRules";
import { MissingMethods } from "./MissingMethods";
import { KorfNote, PatternsNote } from "./TableNotes";

export const inMegabytes = <Cap extends number>(cap: Cap) => [cap, megabytes(cap)] as const;

/** How Solve searches. Each choice is there only while it suits the puzzle, the rules and the method. */
export function MethodOptions() {
  const { settings, options, repertoire, editor, counting, list } = useModel();
  const { label, measures } = editor.traits.value.counting;
  const { method = "auto", heuristic, memory_cap } = options.value;
  const fit = fitOf(repertoire.value, method);
  const caps = memoryCapsFor(method);
  return (
    <>
      <Select
        label={t("Method")}
        choices={methodsIn(repertoire.value, options.value).map(
          ({ method }) => [method, say(METHOD_NAMES[method])] as const,
        )}
        value={method}
        onChange={(chosen) => settings.set("method", chosen)}
      />
      <MissingMethods
        puzzle={editor.puzzle.value}
        repertoire={repertoire.value}
        options={options.value}
      />
      {heuristic && (
        <Select
          label={t("Heuristic")}
          choices={fit.heuristics.map((one) => [one, say(HEURISTIC_NAMES[one])] as const)}
          value={heuristic}
          onChange={(chosen) => settings.set("heuristic", chosen)}
        />
      )}
      {fit.takes_weight && (
        <Select
          label={t("Weight")}
          choices={WEIGHTS.map((weight) => [weight, t("{weight}×", { weight })] as const)}
          value={settings.get("weight")}
          onChange={(chosen) => settings.set("weight", chosen)}
        />
      )}
      {usesKorf(options.value) && <KorfNote />}
      {heuristic === "patterns" && <PatternsNote puzzle={editor.puzzle.value} />}
      {fit.stores_states && (
        <Select
          label={t("Memory cap")}
          choices={caps.map(inMegabytes)}
          value={caps.find((cap) => cap * 1e6 === memory_cap) ?? settings.get("memoryCap")}
          onChange={(cap) => settings.set("memoryCap", cap)}
        />
      )}
      <Select
        label={say(label)}
        choices={measures.map(({ metric, choice }) => [metric, say(choice)] as const)}
        value={counting.metric.value}
        onChange={(chosen) => counting.choose(chosen)}
      />
      <TurnRules />
      {fit.lists_all && (
        <label class="options-check">
          {t("List every shortest solution")}
          <input
            type="checkbox"
            checked={list.all.value}
            onChange={({ currentTarget }) => list.choose(currentTarget.checked)}
          />
        </label>
      )}
      {options.value.all && (
        <Select
          label={t("Also list longer ones")}
          choices={[
            [0, t("longer solutions::None")],
            ...LONGER_BY.map(
              (within) =>
                [
                  within,
                  t("By up to {within, plural, one {# move} other {# moves}}", { within }),
                ] as const,
            ),
          ]}
          value={list.within.value}
          onChange={(within) => list.choose(true, within)}
        />
      )}
    </>
  );
}
