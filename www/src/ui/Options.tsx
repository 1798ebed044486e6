import { useModel } from "../controls/context";
import { Icon } from "../controls/Icon";
import { Select } from "../controls/Select";
import { language, t } from "../messages";
import { CompareButton } from "./compare/LazyCompare";
import { MethodOptions } from "./compare/MethodOptions";
import { useDescriptor } from "./useDescriptor";
import "./Options.css";

const TIME_LIMITS = [1, 10, 60, 600, 3600];

/** Expert controls. A newcomer never has to open this. */
export function Options() {
  const { settings } = useModel();
  const { NotationChoice } = useDescriptor();
  return (
    <details class="options">
      <summary>
        {t("More options")}
        <Icon name="down" />
      </summary>
      <div class="options-list">
        <CompareButton />
        <NotationChoice />
        <MethodOptions />
        <Select
          label={t("Time limit")}
          choices={[
            [0, t("Automatic")],
            ...TIME_LIMITS.map((seconds) => [seconds, inFull(seconds)] as const),
          ]}
          value={settings.get("timeLimit")}
          onChange={(seconds) => settings.set("timeLimit", seconds)}
        />
        <Select
          label={t("Threads")}
          choices={threadChoices()}
          value={settings.get("threads")}
          onChange={(threads) => settings.set("threads", threads)}
        />
      </div>
    </details>
  );
}

function inFull(seconds: number): string {
  const [unit, size] =
    seconds < 60 ? ["second", 1] : seconds < 3600 ? ["minute", 60] : ["hour", 3600];
  return (seconds / size).toLocaleString(language.value.tag, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

function threadChoices(): [number, string][] {
  const cores = navigator.hardwareConcurrency || 1;
  return Array.from({ length: cores + 1 }, (_, count) => [
    count,
    count ? `${count}` : t("Every core"),
  ]);
}
