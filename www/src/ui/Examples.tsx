import { useModel } from "../controls/context";
import "./Examples.css";

/** Each is proved in moments, and shows a way to write a puzzle. */
const EXAMPLES = {
  cube: {
    "Twelve turns": "F2 D' L B2 U R' F D2 B' L2 U' R",
    "T permutation": "R U R' U' R' F R2 U' R' U' R U R' F'",
    "Four spots": "R2 L2 U D' F2 B2 U D'",
  },
  tiles: {
    "Hardest 3×3": "8 6 7 / 2 5 4 / 3 0 1",
    "To a goal": "2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5",
    "14–15 swap": "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0",
  },
};

export function Examples({ onPick }: { onPick(text: string): void }) {
  const kind = useModel().editor.kind.value;
  return (
    <fieldset class="examples" aria-label="Examples">
      {Object.entries(EXAMPLES[kind]).map(([name, text]) => (
        <button key={name} type="button" onClick={() => onPick(text)}>
          <span>{name}</span>
        </button>
      ))}
    </fieldset>
  );
}
