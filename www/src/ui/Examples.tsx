import { say, t } from "../messages";
import { useDescriptor } from "./useDescriptor";
import "./Examples.css";

export function Examples({ onPick }: { onPick(text: string): void }) {
  const { examples } = useDescriptor();
  return (
    <fieldset class="examples" aria-label={t("Examples")}>
      {examples.map(([name, text]) => (
        <button key={text} type="button" onClick={() => onPick(text)}>
          <span>{say(name)}</span>
        </button>
      ))}
    </fieldset>
  );
}
