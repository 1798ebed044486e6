import { useModel } from "../controls/context";
import { Icon } from "../controls/Icon";
import { Select } from "../controls/Select";
import { METHOD_NAMES } from "../model/compare/methods";
import { CompareButton } from "./compare/LazyCompare";
import { MethodOptions } from "./compare/MethodOptions";
import { useDescriptor } from "./useDescriptor";
import "./Options.css";

const TIME_LIMITS = [
  [0, "Automatic"],
  [1, "1 second"],
  [10, "10 seconds"],
  [60, "1 minute"],
  [600, "10 minutes"],
  [3600, "1 hour"],
] as const;

/** Expert controls. A newcomer never has to open this. */
export function Options() {
  const { settings, options, counting } = useModel();
  const { NotationChoice } = useDescriptor();
  // These outlive a visit and change what Solve answers, so they show while the rest is folded away.
  const { method, metric, all } = options.value;
  const unusual = [
    method && METHOD_NAMES[method],
    metric && counting.measure.value.name,
    all && "All solutions",
  ];
  return (
    <details class="options">
      <summary>
        More options <span class="hint">{unusual.filter(Boolean).join(" · ")}</span>
        <Icon name="down" />
      </summary>
      <div class="options-list">
        <CompareButton />
        <NotationChoice />
        <MethodOptions />
        <Select
          label="Time limit"
          choices={TIME_LIMITS}
          value={settings.get("timeLimit")}
          onChange={(seconds) => settings.set("timeLimit", seconds)}
        />
        <Select
          label="Threads"
          choices={threadChoices()}
          value={settings.get("threads")}
          onChange={(threads) => settings.set("threads", threads)}
        />
      </div>
    </details>
  );
}

function threadChoices(): [number, string][] {
  const cores = navigator.hardwareConcurrency || 1;
  return Array.from({ length: cores + 1 }, (_, count) => [
    count,
    count ? `${count}` : "Every core",
  ]);
}
