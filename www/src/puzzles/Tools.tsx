import type { ComponentChildren } from "preact";
import { announce } from "../controls/Announcer";
import { Button } from "../controls/Button";
import { useModel } from "../controls/context";
import "./Tools.css";

/** The row under either puzzle. `children` are that puzzle's own tools. */
export function Tools({ children }: { children?: ComponentChildren }) {
  const model = useModel();
  const { editor } = model;
  return (
    <div class="tools">
      <Button
        label="Scramble"
        icon="shuffle"
        data-testid="scramble"
        onClick={() => {
          model.scramble();
          announce("Scrambled.");
        }}
      />
      <Button
        label="Reset"
        icon="reset"
        look="quiet"
        stacked
        onClick={() => {
          model.reset();
          announce("Reset to solved.");
        }}
      />
      {children}
      <span class="tools-gap" />
      <Button
        label="Undo"
        icon="undo"
        look="quiet"
        stacked
        disabled={!editor.canUndo.value}
        onClick={() => editor.undo()}
      />
      <Button
        label="Redo"
        icon="redo"
        look="quiet"
        stacked
        disabled={!editor.canRedo.value}
        onClick={() => editor.redo()}
      />
    </div>
  );
}
