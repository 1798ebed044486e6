/** Which solve Grade shows for a puzzle, and keeping whatever is typed there. */

import type { Draft, Move } from "../../engine/messages";
import { type Graded, MOST_KEPT_CHARACTERS, type Records, type Written } from "../records";

export class GradeBox {
  /** What it holds, unless that is only the game or the puzzle's own moves. */
  readonly written: Written | undefined;
  /** A text of the user's that it does not hold, and can bring back. */
  readonly setAside: string | undefined;
  private readonly graded: Graded | undefined;
  private readonly given: string | undefined;
  private readonly isCurrent: boolean;

  constructor(
    private readonly records: Records,
    private readonly puzzle: Draft,
    private readonly played: readonly Move[],
  ) {
    const { graded, written } = records.of(puzzle);
    [this.graded, this.given] = [checked(graded), checked(written)?.text];
    // A game played since, or a solve that has come since, is what the user now wants graded.
    this.isCurrent =
      `${graded?.played}` === `${played}` && (!this.given || graded?.given === this.given);
    const own = this.isCurrent ? this.graded : undefined;
    this.written = own ?? (played.length === 0 ? checked(written) : undefined);
    const other =
      (own ? undefined : this.graded?.text) ||
      this.graded?.earlier ||
      (own?.text === "" && this.given);
    this.setAside = typeof other === "string" && other !== this.written?.text ? other : undefined;
  }

  /** With `isEdit`, the text is the last one changed a little, and that one need not be kept. */
  enter({ text, parentheses }: Written, isEdit: boolean): void {
    if (text.length > MOST_KEPT_CHARACTERS) return;
    const last = this.graded?.text ?? "";
    const isKept = (isEdit && this.isCurrent) || text.includes(last.trim());
    const earlier = isKept ? this.graded?.earlier : last;
    const { played, given } = this;
    this.records.change(this.puzzle, { graded: { text, parentheses, played, given, earlier } });
  }
}

/** A record may be damaged. */
function checked<T extends Written>(kept: T | undefined): T | undefined {
  if (typeof kept?.text !== "string") return undefined;
  const isKnown = kept.parentheses === "groups" || kept.parentheses === "inverse";
  return { ...kept, parentheses: isKnown ? kept.parentheses : undefined };
}
