import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";
import {
  fitOf,
  HEURISTIC_NAMES,
  METHOD_NAMES,
  memoryCapsFor,
  usesKorf,
} from "../../model/compare/methods";
import { megabytes } from "../../model/words";
import { KorfNote, PatternsNote } from "./TableNotes";

const METRICS = [
  ["single", "One tile"],
  ["multi", "A line of tiles"],
] as const;

export const inMegabytes = <Cap extends number>(cap: Cap) => [cap, megabytes(cap)] as const;

/** How Solve searches. Each control is there only while it suits the puzzle and the method. */
export function MethodOptions() {
  const { settings, options, repertoire } = useModel();
  const { method = "auto", heuristic, memory_cap } = options.value;
  const fit = fitOf(repertoire.value, method);
  const caps = memoryCapsFor(method);
  return (
    <>
      <Select
        label="Method"
        choices={repertoire.value.methods.map(
          ({ method }) => [method, METHOD_NAMES[method]] as const,
        )}
        value={method}
        onChange={(chosen) => settings.set("method", chosen)}
      />
      {heuristic && (
        <Select
          label="Heuristic"
          choices={fit.heuristics.map((one) => [one, HEURISTIC_NAMES[one]] as const)}
          value={heuristic}
          onChange={(chosen) => settings.set("heuristic", chosen)}
        />
      )}
      {usesKorf(options.value) && <KorfNote />}
      {heuristic === "patterns" && <PatternsNote />}
      {fit.stores_states && (
        <Select
          label="Memory cap"
          choices={caps.map(inMegabytes)}
          value={caps.find((cap) => cap * 1e6 === memory_cap) ?? settings.get("memoryCap")}
          onChange={(cap) => settings.set("memoryCap", cap)}
        />
      )}
      {fit.metrics.includes("multi") && (
        <Select
          label="A move slides"
          choices={METRICS}
          value={settings.get("metric")}
          onChange={(metric) => settings.set("metric", metric)}
        />
      )}
      {fit.lists_all && (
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
