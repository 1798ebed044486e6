/** Less of a task than this says little about the rest. */
const TELLING_FRACTION = 0.03;

/** Estimates the seconds left from the first report on, as a build that was cancelled goes on part-way. */
export function countdown(): (fraction: number) => number | undefined {
  let first: { fraction: number; at: number } | undefined;
  return (fraction) => {
    const at = performance.now() / 1000;
    if (!first?.fraction) first = { fraction, at };
    const gained = fraction - first.fraction;
    return gained >= TELLING_FRACTION ? ((at - first.at) * (1 - fraction)) / gained : undefined;
  };
}
