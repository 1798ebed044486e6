import { phrase, t } from "../../messages";
import type { Traits } from "../../model/traits";

export const counting: Traits["counting"] = {
  label: phrase("A move is"),
  setting: "cubeMetric",
  measures: [
    {
      metric: "face",
      choice: phrase("Any face turn"),
      name: phrase("Face turns"),
      units: phrase("face turns"),
      count: (count) =>
        phrase("{count, plural, one {# face turn} other {# face turns}}", { count }),
      countsSteps: false,
      explain: () => undefined,
    },
    {
      metric: "quarter",
      choice: phrase("A quarter turn"),
      name: phrase("Quarter turns"),
      units: phrase("quarter turns"),
      count: (count) =>
        phrase("{count, plural, one {# quarter turn} other {# quarter turns}}", { count }),
      countsSteps: false,
      explain: () => t("A half turn counts as two."),
    },
    {
      metric: "slice",
      choice: phrase("A face or slice turn"),
      name: phrase("Slice turns"),
      units: phrase("slice turns"),
      count: (count) =>
        phrase("{count, plural, one {# slice turn} other {# slice turns}}", { count }),
      countsSteps: false,
      explain: () => undefined,
    },
  ],
};
