/** The one place that tells the puzzles apart. A new one is a folder with a descriptor, and a line here. */

import type { Draft, Kind } from "../engine/messages";
import { cube } from "./cube";
import type { Descriptor } from "./descriptor";
import { pocket } from "./pocket";
import { tiles } from "./tiles";

/** In the order of the page's switch. */
export const PUZZLES: Readonly<Record<Kind, Descriptor>> = {
  cube,
  pocket,
  tiles,
} satisfies { [K in Kind]: Descriptor<Extract<Draft, { kind: K }>> };

export const KINDS = Object.keys(PUZZLES) as Kind[];

/** What a picture is of, if the user says that it is not of this kind. */
export const OTHER_IN_PICTURES: Readonly<Record<Kind, Kind>> = {
  cube: "tiles",
  pocket: "tiles",
  tiles: "cube",
};
