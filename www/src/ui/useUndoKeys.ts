import { useLayoutEffect } from "preact/hooks";
import { useModel } from "../controls/context";
import { PRACTICE } from "../model/practice/attempt";
import { useWindowKeys } from "../puzzles/keys";

export function useUndoKeys(): void {
  const { editor, sheet } = useModel();

  useWindowKeys((event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    // A slide on a challenge has begun a game, whose sheet is still on its way.
    if (sheet.value === PRACTICE && editor.solvable.value) return;
    if (key === "y" || event.shiftKey) editor.redo();
    else editor.undo();
  });

  // The browser's own undo goes to the text box last typed in, even behind a sheet, and would change the puzzle.
  useLayoutEffect(() => {
    const refuse = (event: InputEvent) => {
      const isElsewhere = event.target !== document.activeElement;
      if (event.inputType.startsWith("history") && isElsewhere) event.preventDefault();
    };
    addEventListener("beforeinput", refuse);
    return () => removeEventListener("beforeinput", refuse);
  }, []);
}
