import type { Signal } from "@preact/signals";
import { Select } from "../../controls/Select";
import { say, t } from "../../messages";
import { MEASURES, type MeasureId } from "../../model/compare/figures";

const IDS = Object.keys(MEASURES) as MeasureId[];

export function MeasureChoice({ measure }: { measure: Signal<MeasureId> }) {
  return (
    <Select
      label={t("noun::Measure")}
      bare
      choices={IDS.map((id) => [id, say(MEASURES[id].name)] as const)}
      value={measure.value}
      onChange={(id) => {
        measure.value = id;
      }}
    />
  );
}
