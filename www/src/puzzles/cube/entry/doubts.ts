import { useLayoutEffect } from "preact/hooks";
import { announce } from "../../../controls/Announcer";
import { useModel } from "../../../controls/context";
import type { Draft, Scan } from "../../../engine/messages";
import { sentences, t } from "../../../messages";
import { colourAt, sizeOf, solvedOf } from "../../../model/faces";
import type { PuzzleRecord } from "../../../model/records";
import { colourOf, type Scheme } from "../../../model/scheme";

type Cube = Extract<Draft, { start: string }>;
type Doubts = NonNullable<PuzzleRecord["scan"]>;

/** What a scan of the cube on show was unsure of. It follows the cube through its corrections. */
export function useDoubts(cube: Cube) {
  const stickers = cube.start;
  /** Doubts belong to the stickers, whatever the goal. */
  const alone = (start: Draft["start"]): Draft => ({
    kind: cube.kind,
    start: `${start}`,
    goal: solvedOf(sizeOf(stickers)),
  });
  const model = useModel();
  const { editor, records } = model;
  const isReal = editor.fault.value?.status !== "invalid";
  const { scan } = records.of(alone(stickers));
  const doubts = Array.isArray(scan?.doubtful) ? scan : undefined;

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
    notice: doubts && {
      text: sentenceOn(doubts, stickers, model.player.scheme.value, isReal),
      button: isReal ? t("Looks right") : t("OK"),
      dismiss: () => set(stickers, undefined),
    },
    /** Takes up a scanned cube, and solves it. */
    accept({ colours, doubtful }: Scan, draft: Draft) {
      editor.load(draft, { scheme: colours, cause: "enter" });
      set(draft.start, { doubtful });
      model.sheet.value = undefined;
      announce(t("Scanned."));
      if (editor.solvable.value) model.solve();
    },
    /** Painting a sticker settles it, even in the colour that it had. */
    settle(sticker: number) {
      const { start } = editor.puzzle.value;
      carry(start, start, (at) => at === sticker);
    },
  };
}

/** The colours of the corner by which a 2×2×2 is held. */
export function cornerOf(stickers: string, scheme: Scheme) {
  const colourOn = (sticker: number) => colourOf(scheme, colourAt(stickers, sticker));
  return { top: colourOn(3), front: colourOn(9), right: colourOn(4) };
}

function sentenceOn({ doubtful }: Doubts, stickers: string, scheme: Scheme, isReal: boolean) {
  if (!isReal) return t("That is not a real cube. Paint over the mistakes, or scan it again.");
  return sentences(
    t("Scanned."),
    sizeOf(stickers) === 2
      ? t(
          "Hold it so that its top right corner has {top} on top, {front} in front and {right} on the right.",
          cornerOf(stickers, scheme),
        )
      : t("Hold it with the {top} centre on top, {front} in front and {right} on the right.", {
          top: colourOf(scheme, "U"),
          front: colourOf(scheme, "F"),
          right: colourOf(scheme, "R"),
        }),
    doubtful.length > 0 &&
      t(
        "Compare the {count, plural, one {# sticker} other {# stickers}} marked ? with your cube, and paint over any mistake.",
        { count: doubtful.length },
      ),
  );
}
