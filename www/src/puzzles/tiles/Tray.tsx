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
        if (tile === MISSING) return null;
        const { row, col } = placeOf(grid, cell);
        const radii = CORNERS.map(([down, right]) =>
          isPresent(grid, row + down, col) || isPresent(grid, row, col + right)
            ? "0"
            : "var(--corner)",
        );
        const style = { gridRow: row + 1, gridColumn: col + 1, borderRadius: radii.join(" ") };
        return <i key={cell} style={style} />;
      })}
    </div>
  );
}
