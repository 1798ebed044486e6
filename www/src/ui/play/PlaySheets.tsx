import type { ComponentProps } from "preact";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { useSheet } from "../../controls/useSheet";
import { t } from "../../messages";
import { GUIDE } from "../../model/guide";
import { PRACTICE, REVIEW } from "../../model/practice/attempt";
import { withPlay } from "./withPlay";

const Follow = withPlay(async () => (await import("../follow/Follow")).Follow);
const Practice = withPlay(async () => (await import("../practice/Practice")).Practice);

/** Guide me or Try it yourself, if either is open. */
export function PlaySheets() {
  const { editor } = useModel();
  const [guide, practice, review] = [useSheet(GUIDE), useSheet(PRACTICE), useSheet(REVIEW)];
  if (guide.isOpen) return <Follow onClose={guide.close} />;
  const open = [practice, review].find(({ isOpen }) => isOpen);
  if (!open || !editor.solvable.value) return null;
  return <Practice key={review.isOpen} isReview={review.isOpen} onClose={open.close} />;
}

/** Shown only for a puzzle that came with a written solve. */
export function ReviewButton() {
  const { editor, claims } = useModel();
  const { open } = useSheet(REVIEW);
  if (!claims.hasWritten.value || !editor.solvable.value) return null;
  return <Button label={t("Review the solve")} data-testid="review" onClick={open} />;
}

export function PracticeButton(props: ComponentProps<typeof Button>) {
  return <Button {...props} data-testid="practice" onClick={useSheet(PRACTICE).open} />;
}
