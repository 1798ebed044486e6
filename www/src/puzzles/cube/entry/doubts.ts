import { useLayoutEffect } from "preact/hooks";
import { useModel } from "../../../controls/context";
import type { Draft } from "../../../engine/messages";
import { say, sentences, t } from "../../../messages";
import { FACES, faceWord, SOLVED } from "../../../model/faces";
import type { PuzzleRecord } from "../../../model/records";
import { seriesOf } from "../../../model/words";

type Doubts = NonNullable<PuzzleRecord["scan"]>;

/** Doubts belong to the stickers, whatever the goal. */
const alone = (start: Draft["start"]): Draft => ({ kind: "cube", start: `${start}`, goal: SOLVED });

/** What a scan of the cube on show was unsure of. It follows the cube through its corrections. */
export function useDoubts(stickers: string, isReal: boolean) {
  const { editor, records } = useModel();
  const { scan } = records.of(alone(stickers));
  const doubts = Array.isArray(scan?.doubtful) && Array.isArray(scan.turned) ? scan : undefined;

  const set = (start: Draft["start"], scan: Doubts | undefined) =>
    records.change(alone(start), { scan });
  function carry(
    before: Draft["start"],
    after: Draft["start"],
    isSettled: (at: number) => boolean,
  ) {
    const { scan } = records.peek(alone(before));
    if (Array.isArray(scan?.doubtful))
      set(after, { ...scan, doubtful: scan.doubtful.filter((at) => !isSettled(at)) });
  }

  useLayoutEffect(
    () =>
      editor.onChange(({ cause, before }) => {
        const [from, to] = [before.entry.draft.start, editor.entry.value.draft.start];
        if (cause === "edit" && from !== to) carry(from, to, (at) => from[at] !== to[at]);
      }),
    [],
  );

  return {
    marks: doubts?.doubtful ?? [],
    sentence: doubts && sentenceOn(doubts, isReal),
    set,
    /** Painting a sticker settles it, even in the colour that it had. */
    settle(sticker: number) {
      const { start } = editor.puzzle.value;
      carry(start, start, (at) => at === sticker);
    },
  };
}

function sentenceOn({ doubtful, turned }: Doubts, isReal: boolean): string {
  if (!isReal)
    return t(
      "That scan is not a real cube. Paint over the mistakes, or scan again with the frame on the face.",
    );
  const faces = FACES.filter((_, at) => turned[at]).map((face) => say(faceWord(face)));
  return sentences(
    faces.length > 0
      ? t("Scanned and turned to fit ({faces}).", { faces: seriesOf(faces) })
      : t("Scanned."),
    doubtful.length > 0
      ? t(
          "Compare the {count, plural, one {# sticker} other {# stickers}} marked ? with your cube, and paint over any mistake.",
          { count: doubtful.length },
        )
      : t("Compare it with your cube, and paint over any mistake."),
  );
}
