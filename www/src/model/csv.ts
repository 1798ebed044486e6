export type Cell = string | number | null | undefined;

/** A spreadsheet runs text that starts like a formula, even in quotes, unless an apostrophe leads. */
export function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return `${cell ?? ""}`;
  const inert = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function csvText(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => `${row.map(csvCell).join()}\r\n`).join("");
}
