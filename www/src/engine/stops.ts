import type { Answer } from "./messages";

export type Ending = Pick<Answer, "stopped_by" | "message">;

/** Why a search could not go on. A stop that was asked for, or a time limit, is no failure. */
export function failureOf({ stopped_by, message }: Ending): string | undefined {
  return stopped_by === "time-limit" || stopped_by === "interrupt" ? undefined : message;
}
