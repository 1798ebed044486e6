import type { ComponentChildren } from "preact";
import { announce } from "../controls/Announcer";
import { Button } from "../controls/Button";
import { useModel } from "../controls/context";
import { t } from "../messages";
import "./Tools.css";

/** The row under either puzzle. `children` are that puzzle's own tools. */
export function Tools({ children }: { children?: ComponentChildren }) {
  const model = useModel();
  const { editor } = model;
  const [canUndo, canRedo] = [editor.canUndo.value, editor.canRedo.value];
  const isUntouched = model.focus.value === "start" && !canUndo && !canRedo;
  return (
    <div class="tools">
      {children}
      {/* These keep their places, so that the others do not move when they come. */}
      <div class="tools-changes" data-unneeded={isUntouched || undefined}>
        <Tool
          label={t("Reset")}
          icon="reset"
          onClick={() => {
            model.reset();
            announce(editor.partialGoal.value ? t("Reset to the goal.") : t("Reset to solved."));
          }}
        />
        <Tool
          label={t("Undo")}
          icon="undo"
          repeats
          disabled={!canUndo}
          onClick={() => editor.undo()}
        />
        <Tool
          label={t("Redo")}
          icon="redo"
          repeats
          disabled={!canRedo}
          onClick={() => editor.redo()}
        />
      </div>
    </div>
  );
}

export const Tool: typeof Button = (props) => <Button look="quiet" stacked {...props} />;
