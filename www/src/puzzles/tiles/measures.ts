import { phrase, t } from "../../messages";
import type { Traits } from "../../model/traits";

export const counting: Traits["counting"] = {
  label: phrase("A move slides"),
  setting: "metric",
  measures: [
    {
      metric: "single",
      choice: phrase("One tile"),
      name: phrase("Single-tile"),
      units: phrase("single-tile moves"),
      count: (count) =>
        phrase("{count, plural, one {# single-tile move} other {# single-tile moves}}", { count }),
      countsSteps: false,
      explain: () => undefined,
    },
    {
      metric: "multi",
      choice: phrase("A line of tiles"),
      name: phrase("Multi-tile"),
      units: phrase("multi-tile moves"),
      count: (count) =>
        phrase("{count, plural, one {# multi-tile move} other {# multi-tile moves}}", { count }),
      countsSteps: true,
      explain: (slides) =>
        t(
          "Tiles pushed together count once; one at a time, it is {slides, plural, one {# slide} other {# slides}}.",
          { slides },
        ),
    },
  ],
};
