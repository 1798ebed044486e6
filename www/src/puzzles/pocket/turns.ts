import type { Draft, Move } from "../../engine/messages";
import { t } from "../../messages";
import { faceWord, partsOf } from "../../model/faces";

export type PocketDraft = Extract<Draft, { kind: "pocket" }>;

/** A face has no centre to give it a colour, so it goes by its place. */
export function instruction(move: Move): string {
  const { face, quarters } = partsOf(`${move}`);
  const place = { face: faceWord(face) };
  if (quarters === 2) return t("Turn the {face} face half way round", place);
  return quarters === 1
    ? t("Turn the {face} face a quarter clockwise", place)
    : t("Turn the {face} face a quarter anticlockwise", place);
}
