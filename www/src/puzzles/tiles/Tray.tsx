import { type Grid, isPresent, MISSING, placeOf } from "./grid";

/** Clockwise from the top left, as `border-radius` has them. */
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
] as const;

/** The tray of a board with missing cells, in a piece for each cell that is there. */
export function Tray({ grid }: { grid: Grid }) {
  return (
    <div class="tray">
      {grid.tiles.map((tile, cell) => {
        const { row, col } = placeOf(grid, cell);
        const gridArea = `${row + 1} / ${col + 1}`;
        if (tile === MISSING)
          return (
            isAmongCells(grid, row, col) && <i key={cell} class="is-wall" style={{ gridArea }} />
          );
        const radii = CORNERS.map(([down, right]) =>
          isPresent(grid, row + down, col) || isPresent(grid, row, col + right)
            ? "0"
            : "var(--corner)",
        );
        return <i key={cell} style={{ gridArea, borderRadius: radii.join(" ") }} />;
      })}
    </div>
  );
}

/** Left empty, such a place would look like the blank. */
function isAmongCells(grid: Grid, row: number, col: number): boolean {
  const hasCell = (down: number, right: number) =>
    Array.from({ length: Math.max(grid.rows, grid.cols) }).some((_, far) =>
      isPresent(grid, row + far * down, col + far * right),
    );
  return (hasCell(0, -1) && hasCell(0, 1)) || (hasCell(-1, 0) && hasCell(1, 0));
}
