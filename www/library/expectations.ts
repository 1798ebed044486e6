// What an argument is expected to be, in words and as a test.

export type Rule = [expected: string, accepts: (value: unknown) => boolean];

export const isWhole = (value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): boolean =>
  typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;

/** The rows and columns of a size such as `3x4`. The rules say which of them exist. */
export function shapeOf(size: unknown): [rows: number, cols: number] | undefined {
  const match = typeof size === "string" ? /^(\d{1,3})x(\d{1,3})$/.exec(size) : null;
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}
