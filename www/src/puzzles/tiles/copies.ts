/** The rules do not tell identical tiles apart. The eye does: the one that is pushed must be the one that moves. */

import { useRef } from "preact/hooks";
import { BLANK, type Cell, type Grid, runFrom } from "./grid";

/** A board, and for each cell which copy of its tile is there. */
export interface Copies {
  grid: Grid;
  copies: readonly number[];
}

export function useCopies(grid: Grid, isSliding: boolean): readonly number[] {
  const last = useRef<Copies | undefined>(undefined);
  last.current = { grid, copies: copiesAfter(last.current, grid, isSliding) };
  return last.current.copies;
}

/** A tile that need not have moved has not, and the others take the copies that are left. */
export function copiesAfter(
  last: Copies | undefined,
  { tiles }: Grid,
  isSliding: boolean,
): number[] {
  const before = last && isSliding ? pushed(last, tiles.indexOf(BLANK)) : last;
  const kept = tiles.map((tile, cell) =>
    before?.grid.tiles[cell] === tile ? before.copies[cell] : undefined,
  );
  const taken = new Set(tiles.map((tile, cell) => nameOf(tile, kept[cell])));
  return tiles.map((tile, cell) => {
    let copy = kept[cell];
    if (copy !== undefined) return copy;
    for (copy = 0; taken.has(nameOf(tile, copy)); ) copy++;
    taken.add(nameOf(tile, copy));
    return copy;
  });
}

export function nameOf(tile: Cell, copy: number | undefined): string {
  return `${tile} ${copy}`;
}

/** In `1 1 1 0` to `0 1 1 1` every tile has moved, though the middle looks the same. */
function pushed({ grid, copies }: Copies, blank: number): Copies {
  const [tiles, moved] = [[...grid.tiles], [...copies]];
  let to = grid.tiles.indexOf(BLANK);
  for (const from of runFrom(grid, blank)?.cells ?? []) {
    [tiles[to], tiles[from]] = [grid.tiles[from] ?? BLANK, BLANK];
    [moved[to], moved[from]] = [copies[from] ?? 0, 0];
    to = from;
  }
  return { grid: { ...grid, tiles }, copies: moved };
}
