import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";
import {
  countsSlides,
  HEURISTIC_NAMES,
  heuristicsFor,
  listsAll,
  METHOD_NAMES,
  memoryCapsFor,
  methodsFor,
  storesStates,
  usesKorf,
} from "../../model/compare/methods";
import { KorfNote, PatternsNote } from "./TableNotes";

const METRICS = [
  ["single", "One tile"],
  ["multi", "A line of tiles"],
] as const;

export const inMegabytes = <Cap extends number>(cap: Cap) => [cap, `${cap} MB`] as const;

/** How Solve searches. Each control is there only while it suits the puzzle and the method. */
export function MethodOptions() {
  const { editor, settings, options } = useModel();
  const puzzle = editor.puzzle.value;
  const { method = "auto", heuristic, memory_cap } = options.value;
  const caps = memoryCapsFor(method);
  return (
    <>
      <Select
        label="Method"
        choices={methodsFor(puzzle).map((one) => [one, METHOD_NAMES[one]] as const)}
        value={method}
        onChange={(chosen) => settings.set("method", chosen)}
      />
      {heuristic && (
        <Select
          label="Heuristic"
          choices={heuristicsFor(puzzle).map((one) => [one, HEURISTIC_NAMES[one]] as const)}
          value={heuristic}
          onChange={(chosen) => settings.set("heuristic", chosen)}
        />
      )}
      {usesKorf(options.value) && <KorfNote />}
      {heuristic === "patterns" && <PatternsNote />}
      {storesStates(method) && (
        <Select
          label="Memory cap"
          choices={caps.map(inMegabytes)}
          value={caps.find((cap) => cap * 1e6 === memory_cap) ?? settings.get("memoryCap")}
          onChange={(megabytes) => settings.set("memoryCap", megabytes)}
        />
      )}
      {countsSlides(puzzle, method) && (
        <Select
          label="A move slides"
          choices={METRICS}
          value={settings.get("metric")}
          onChange={(metric) => settings.set("metric", metric)}
        />
      )}
      {listsAll(method) && (
        <label class="options-check">
          List every shortest solution
          <input
            type="checkbox"
            checked={settings.get("all")}
            onChange={({ currentTarget }) => settings.set("all", currentTarget.checked)}
          />
        </label>
      )}
    </>
  );
}
