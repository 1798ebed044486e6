import type { Traits } from "../../model/traits";

export const counting: Traits["counting"] = {
  label: "A move is",
  setting: "cubeMetric",
  measures: [
    {
      metric: "face",
      choice: "Any face turn",
      name: "Face turns",
      unit: "face turn",
      explain: () => undefined,
    },
    {
      metric: "quarter",
      choice: "A quarter turn",
      name: "Quarter turns",
      unit: "quarter turn",
      explain: () => "A half turn counts as two.",
    },
    {
      metric: "slice",
      choice: "A face or slice turn",
      name: "Slice turns",
      unit: "slice turn",
      explain: () => undefined,
    },
  ],
};
