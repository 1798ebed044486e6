// Runs native programs, ours and others', with tables of their own in the scratch folder.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { type Case, CLI, texts } from "./cases";
import type { Solved } from "./report";
import type { Rig } from "./rig";

export function execute(
  rig: Rig,
  program: string,
  args: string[],
  input = "",
): { lines: string[]; remarks: string } {
  const env = {
    ...process.env,
    FEWEST_TABLES: join(rig.scratch, program === CLI ? "tables" : "their-tables"),
  };
  const run = spawnSync(program, args, { input, env, cwd: rig.scratch, encoding: "utf8" });
  if (run.status !== 0) throw new Error(`${program} ${args.join(" ")}: ${run.error ?? run.stderr}`);
  return { lines: run.stdout.trim().split("\n"), remarks: run.stderr };
}

/** The answers of a `fewest` command. Their seconds leave out the building and loading of tables. */
export function batch(
  rig: Rig,
  program: string,
  command: string,
  cases: Case[],
  options: string[],
): Solved[] {
  const args = [command, "-", "--batch", "--json", ...options];
  return execute(rig, program, args, texts(cases).join("\n")).lines.map((line) => JSON.parse(line));
}
