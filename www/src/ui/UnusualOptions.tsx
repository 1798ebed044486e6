import { Button } from "../controls/Button";
import { useModel } from "../controls/context";
import { say, t } from "../messages";
import type { Model } from "../model";
import { HEURISTIC_NAMES, METHOD_NAMES } from "../model/compare/methods";
import { duration, seriesOf } from "../model/words";
import { focusSolve } from "./SolveButton";

/** The names of the rules that are not at their defaults. */
export function unusualRules({ options, counting }: Model): string[] {
  const { metric, moves, auf } = options.value;
  return [
    metric && say(counting.measure.value.name),
    moves && t("Only {moves}", { moves }),
    auf && t("Free U turns"),
  ].filter((rule) => typeof rule === "string");
}

/** Options outlive a visit, so any that governs Solve shows beside it. */
export function UnusualOptions() {
  const model = useModel();
  const { options, counting, list, settings } = model;
  const { method, heuristic, weight, all, within, time_limit, threads } = options.value;
  const unusual = [
    method && say(METHOD_NAMES[method]),
    heuristic && say(HEURISTIC_NAMES[heuristic]),
    weight && t("Weight {weight}", { weight }),
    ...unusualRules(model),
    all &&
      (within
        ? t("All solutions up to {within, plural, one {# move} other {# moves}} longer", { within })
        : t("All solutions")),
    time_limit && t("Stops after {time}", { time: duration(time_limit) }),
    threads && t("{threads, plural, one {# thread} other {# threads}}", { threads }),
  ].filter((option) => typeof option === "string");
  if (unusual.length === 0) return null;

  function reset() {
    settings.set("method", "auto");
    settings.set("heuristic", "auto");
    settings.set("weight", 1);
    list.choose(false);
    settings.set("timeLimit", 0);
    settings.set("threads", 0);
    settings.set("within", 0);
    counting.reset();
    focusSolve();
  }

  return (
    <div class="answer-note" data-testid="unusual-options">
      <p>{t("Options in use: {options}", { options: seriesOf(unusual) })}</p>
      <Button label={t("Use the defaults")} look="quiet" onClick={reset} />
    </div>
  );
}
