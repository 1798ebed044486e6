import { useModel } from "../controls/context";
import { Segmented } from "../controls/Segmented";
import { KINDS, PUZZLES } from "../puzzles";
import { Share } from "./Share";
import "./Header.css";

const CHOICES = KINDS.map((kind) => [kind, PUZZLES[kind].words.name] as const);

export function Header() {
  const { editor } = useModel();
  return (
    <header class="header">
      <div class="brand">
        <img src="icon.svg" alt="" width="26" height="26" />
        <h1>Fewest</h1>
        <p>The shortest solution, with proof</p>
      </div>
      <Segmented
        label="Kind of puzzle"
        choices={CHOICES}
        value={editor.kind.value}
        onChange={(kind) => editor.switchTo(kind)}
      />
      <Share />
    </header>
  );
}
