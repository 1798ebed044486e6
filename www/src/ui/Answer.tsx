import { Button } from "../controls/Button";
import { useModel } from "../controls/context";
import { t } from "../messages";
import { Corrections, NextSteps } from "./NextSteps";
import { Pitch } from "./Pitch";
import { Playback } from "./Playback";
import { LinkNote } from "./play/LinkNote";
import { PracticeButton, ReviewButton } from "./play/PlaySheets";
import { Result } from "./Result";
import { ScrambleMoves } from "./ScrambleMoves";
import { SolveButton } from "./SolveButton";
import { UnusualOptions } from "./UnusualOptions";
import "./Answer.css";

/** The result, and what to do with it. Whatever a running search adds comes last, so that it moves nothing. */
export function Answer() {
  const { counting, editor, focus, player } = useModel();
  const shorter = player.shorter.value;
  return (
    <section class="panel card answer" aria-label={t("Solution")}>
      <Result />
      {focus.value === "start" && <Pitch />}
      <Corrections />
      {focus.value === "answer" ? <Playback /> : <ScrambleMoves />}
      <div class="answer-actions">
        <SolveButton />
        {editor.solvable.value && counting.par.value === undefined && (
          <PracticeButton label={t("Try it yourself")} look="quiet" />
        )}
      </div>
      <UnusualOptions />
      <LinkNote />
      <ReviewButton />
      {focus.value === "answer" && <ScrambleMoves />}
      {shorter !== undefined && (
        <Button
          label={t("Start again with {moves}", { moves: counting.count(shorter) })}
          icon="reset"
          onClick={() => player.restart()}
        />
      )}
      <NextSteps />
    </section>
  );
}
