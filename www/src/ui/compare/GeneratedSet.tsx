import { Select } from "../../controls/Select";
import { t } from "../../messages";
import { COUNTS, depthsOf, LARGEST_SEED, type Recipe, STEPS } from "../../model/compare/generated";
import { MOST_PUZZLES } from "../../model/compare/own";

interface Props {
  recipe: Recipe;
  furthest: number;
  onChange(recipe: Recipe): void;
}

export function GeneratedSet({ recipe, furthest, onChange }: Props) {
  const depths = Array.from({ length: furthest }, (_, less) => less + 1);
  const count = depthsOf(recipe).length;
  const choice = (name: keyof Recipe, label: string, values: readonly number[]) => (
    <Select
      label={label}
      choices={values.map((value) => [value, `${value}`] as const)}
      value={recipe[name]}
      onChange={(value) => {
        const { from, to, ...rest } = { ...recipe, [name]: value };
        // One end of the range takes the other with it.
        const range =
          name === "from" ? { from, to: Math.max(from, to) } : { from: Math.min(from, to), to };
        onChange({ ...rest, ...range });
      }}
    />
  );
  return (
    <>
      <div class="set-up-fields">
        {choice("from", t("From depth"), depths)}
        {choice("to", t("To depth"), depths)}
        {choice("step", t("In steps of"), STEPS)}
        {choice("each", t("At each depth"), COUNTS)}
        <label>
          {t("random::Seed")}
          <input
            class="input"
            type="number"
            min={0}
            max={LARGEST_SEED}
            value={recipe.seed}
            onChange={({ currentTarget }) => {
              const seed = currentTarget.valueAsNumber;
              if (currentTarget.checkValidity() && seed >= 0) onChange({ ...recipe, seed });
              else currentTarget.valueAsNumber = recipe.seed;
            }}
          />
        </label>
      </div>
      <p
        class={count > MOST_PUZZLES ? "hint is-error" : "hint"}
        role="status"
        data-testid="set-size"
      >
        {count > MOST_PUZZLES
          ? t("That is {count} puzzles. A set can have {most}.", { count, most: MOST_PUZZLES })
          : t(
              "{count, plural, one {# puzzle} other {# puzzles}}. A depth is the proven fewest moves. The link gives everyone the same set.",
              { count },
            )}
      </p>
    </>
  );
}
