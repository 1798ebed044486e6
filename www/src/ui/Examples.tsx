import { useDescriptor } from "./useDescriptor";
import "./Examples.css";

export function Examples({ onPick }: { onPick(text: string): void }) {
  const { examples } = useDescriptor();
  return (
    <fieldset class="examples" aria-label="Examples">
      {Object.entries(examples).map(([name, text]) => (
        <button key={name} type="button" onClick={() => onPick(text)}>
          <span>{name}</span>
        </button>
      ))}
    </fieldset>
  );
}
