import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first program on the PATH with one of these names. */
export function onPath(...names: string[]): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}
