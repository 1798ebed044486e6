import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { phrase, say, sentences, t } from "../../messages";
import { Sketch } from "../../puzzles/Sketch";

const EXAMPLES = [
  [phrase("Easy 3×3"), "2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5"],
  [phrase("Hardest 3×3"), "8 6 7/2 5 4/3 0 1"],
  [phrase("A 4×4"), "3 6 4 8/2 12 7 5/15 11 14 10/1 13 9 0"],
  [phrase("A cube"), "R U2 F' L D B2 R' U F2"],
] as const;

/** The puzzle to be raced on, which is the page's own, and a few that make a good race. */
export function PuzzleChoice() {
  const { editor, rules } = useModel();
  const fault = editor.unread.value?.fault ?? editor.fault.value;
  // As a link, it sets an unfinished entry aside and leaves the paste box alone.
  const open = (text: string) => {
    const { draft } = rules.read(text);
    if (draft) editor.openLink(rules.toLink(draft));
  };
  return (
    <div class="compare-puzzle">
      <Sketch scheme={editor.scheme.value} draft={editor.puzzle.value} label={t("The puzzle")} />
      {fault ? (
        <p class="hint is-error">
          {sentences(t("This puzzle cannot be raced."), say(fault.coded))}
        </p>
      ) : (
        <p class="hint">
          {t("The race is on the puzzle above. Enter any there, or try one of these.")}
        </p>
      )}
      <div class="compare-row">
        {EXAMPLES.map(([name, text]) => (
          <Button key={text} label={say(name)} onClick={() => open(text)} />
        ))}
      </div>
    </div>
  );
}
