// Lists and deletes what searches leave behind: tables and saved proofs.
import { withLock } from "../src/engine/lock";
import { entryOf, isListed } from "../src/engine/manifest";
import { keptProofs, removeProof } from "../src/engine/proofs";
import { removeTable, storedTables, tablesWithParts } from "../src/engine/store";
import { closeIdleWorkers, tablesInMemory } from "./searches";
import type { Stored, StoredName } from "./types.js";

export async function everythingStored(): Promise<Stored[]> {
  const onDisk = (await storedTables()).map(({ name }) => name);
  // A table for one set of rules is a part of its search, and has no name or size outside it.
  const tables = [...new Set([...onDisk, ...tablesInMemory().filter(isListed)])].sort().map(
    (name): Stored => ({
      kind: "table",
      name,
      bytes: entryOf(name).bytes,
      place: onDisk.includes(name) ? "disk" : "memory",
    }),
  );
  const proofs = keptProofs().map(
    ({ name, bytes, isStored }): Stored => ({
      kind: "proof",
      name,
      bytes,
      place: isStored ? "disk" : "memory",
    }),
  );
  return [...tables, ...proofs];
}

/** Resolves to what has gone. A running search has its own copy of all that it needs, so none is waited for. */
export async function removeStored(which: readonly StoredName[] | "all"): Promise<Stored[]> {
  const isUnwanted = (kind: Stored["kind"]) => (name: string) =>
    which === "all" || which.some((item) => item.kind === kind && item.name === name);
  const before = await everythingStored();
  for (const name of keptProofs().map(({ name }) => name))
    if (isUnwanted("proof")(name)) removeProof(name);
  // First, since an idle worker may still be writing the table that its last search fetched.
  if (tablesInMemory().some(isUnwanted("table"))) await closeIdleWorkers();
  await Promise.all((await tablesWithParts()).filter(isUnwanted("table")).map(removeWhole));
  const left = new Set((await everythingStored()).map(identity));
  return before.filter((item) => !left.has(identity(item)));
}

const identity = ({ kind, name, place }: Stored) => `${kind} ${name} ${place}`;

/** Whoever is reading or writing the table's parts holds its lock, and would be left with half of them. */
function removeWhole(table: string): Promise<void> {
  const remove = () => removeTable(table);
  return isListed(table) ? withLock(table, new AbortController().signal, remove) : remove();
}
