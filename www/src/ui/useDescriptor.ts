import { useModel } from "../controls/context";
import { PUZZLES } from "../puzzles";
import type { Descriptor } from "../puzzles/descriptor";

/** The descriptor of the puzzle on show. */
export function useDescriptor(): Descriptor {
  return PUZZLES[useModel().editor.kind.value];
}
