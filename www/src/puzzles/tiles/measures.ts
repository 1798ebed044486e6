import type { Traits } from "../../model/traits";
import { countOf } from "../../model/words";

export const counting: Traits["counting"] = {
  label: "A move slides",
  setting: "metric",
  measures: [
    {
      metric: "single",
      choice: "One tile",
      name: "Single-tile",
      unit: "single-tile move",
      explain: () => undefined,
    },
    {
      metric: "multi",
      choice: "A line of tiles",
      name: "Multi-tile",
      unit: "multi-tile move",
      explain: (slides) =>
        `Tiles pushed together count once; one at a time, it is ${countOf(slides, "slide")}.`,
    },
  ],
};
