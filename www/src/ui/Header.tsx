import { useModel } from "../controls/context";
import { Segmented } from "../controls/Segmented";
import { say, t } from "../messages";
import { KINDS, PUZZLES } from "../puzzles";
import { CompareTab } from "./compare/LazyCompare";
import { Share } from "./Share";
import "./Header.css";

export function Header() {
  const { editor } = useModel();
  return (
    <header class="header">
      <div class="brand">
        <img src="icon.svg" alt="" width="26" height="26" />
        <h1>Fewest</h1>
        <p>{t("The shortest solution, with proof")}</p>
      </div>
      <Segmented
        label={t("Kind of puzzle")}
        choices={KINDS.map((kind) => [kind, say(PUZZLES[kind].words.name)] as const)}
        value={editor.kind.value}
        onChange={(kind) => editor.switchTo(kind)}
      />
      <CompareTab />
      <Share />
    </header>
  );
}
