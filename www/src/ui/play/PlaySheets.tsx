import type { ComponentProps } from "preact";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { useSheet } from "../../controls/useSheet";
import { GUIDE } from "../../model/guide";
import { PRACTICE } from "../../model/practice/attempt";
import { withPlay } from "./withPlay";

const Follow = withPlay(async () => (await import("../follow/Follow")).Follow);
const Practice = withPlay(async () => (await import("../practice/Practice")).Practice);

/** Guide me or Try it yourself, if either is open. */
export function PlaySheets() {
  const { editor } = useModel();
  const [guide, practice] = [useSheet(GUIDE), useSheet(PRACTICE)];
  if (guide.isOpen) return <Follow onClose={guide.close} />;
  return practice.isOpen && editor.solvable.value ? <Practice onClose={practice.close} /> : null;
}

export function PracticeButton(props: ComponentProps<typeof Button>) {
  return <Button {...props} data-testid="practice" onClick={useSheet(PRACTICE).open} />;
}
