import type { TierActivity } from "../../engine";

/** Less of a task than this says little about the rest. */
const TELLING_FRACTION = 0.03;
/** Even a download is given up sooner, so after a longer silence the device has slept. */
const LONGEST_SILENCE_SECONDS = 10;

/** Estimates the seconds left from the first report on, as a build that was cancelled goes on part-way. */
export function countdown(): (fraction: number) => number | undefined {
  let last: { fraction: number; at: number } | undefined;
  let [seconds, gained] = [0, 0];
  return (fraction) => {
    const at = performance.now() / 1000;
    if (last?.fraction && at - last.at <= LONGEST_SILENCE_SECONDS) {
      seconds += at - last.at;
      gained += fraction - last.fraction;
    }
    last = { fraction, at };
    return gained >= TELLING_FRACTION ? (seconds * (1 - fraction)) / gained : undefined;
  };
}

/** A table that is on its way. */
export interface Underway {
  activity: TierActivity;
  /** For this step of this table. The steps differ too much for one to tell of the next. */
  secondsLeft?: number;
}

/** A countdown that starts again with each table, and with each way of getting it. */
export function stepCountdown(): (activity: TierActivity) => Underway {
  let [step, timeLeft] = ["", countdown()];
  return (activity) => {
    const now = `${activity.kind} ${activity.table}`;
    if (now !== step) [step, timeLeft] = [now, countdown()];
    return { activity, secondsLeft: timeLeft(activity.fraction) };
  };
}
