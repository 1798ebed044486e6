/** A record is of a start and a goal, but some of what it holds belongs to the start, and follows it to another goal. */

import type { Draft } from "../engine/messages";
import type { Rules } from "../engine/rules";
import type { Editor } from "./editor";
import type { PuzzleRecord, Records } from "./records";

type Belongings = Pick<PuzzleRecord, "written" | "graded" | "scramble">;

export function carryAcrossGoals(rules: Rules, editor: Editor, records: Records): void {
  /** What the goal on show had of its own, and what it had once the rest had come. */
  let lent: { own: Belongings; whole: string } | undefined;
  const of = (puzzle: Draft): Belongings => {
    const { written, graded, scramble } = records.peek(puzzle);
    return { written, graded, scramble };
  };

  editor.onChange(({ cause, before: { entry } }) => {
    const from = entry.played.length > 0 ? rules.after(entry.draft, entry.played) : entry.draft;
    const to = editor.puzzle.value;
    if (rules.toLink(from) === editor.identity.value) return;
    const last = lent;
    lent = undefined;
    const isEdit = cause === "edit" || cause === "undo" || cause === "redo";
    if (!isEdit || from.kind !== to.kind || `${from.start}` !== `${to.start}`) return;
    const [brought, own] = [of(from), of(to)];
    records.change(to, joined(own, brought, records.peek(to)));
    lent = { own, whole: JSON.stringify(of(to)) };
    // Each stroke of a painted goal would otherwise leave a record, and crowd other puzzles' out.
    if (last?.whole === JSON.stringify(brought)) records.change(from, last.own);
  });
}

/** A goal's own text stays in Grade. One that is brought waits behind Bring back my solution. */
function joined(own: Belongings, brought: Belongings, { game }: PuzzleRecord): Belongings {
  const [written, scramble] = [own.written ?? brought.written, own.scramble ?? brought.scramble];
  if (!own.graded?.text) {
    const graded = brought.graded && { ...brought.graded, played: game?.moves ?? [] };
    return { written, scramble, graded: graded ?? own.graded };
  }
  const other = brought.graded?.text || brought.written?.text;
  const earlier = own.graded.earlier || (other === own.graded.text ? undefined : other);
  const given = own.written ? own.graded.given : written?.text;
  return { written, scramble, graded: { ...own.graded, given, earlier } };
}
