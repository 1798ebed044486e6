import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Meter } from "../../controls/Meter";
import type { TierState } from "../../engine";
import { isCostly } from "../../model/compare/methods";
import { estimate, size } from "../../model/words";
import "./TableNotes.css";

/** Says which of Korf's tables a search will use, and offers the full set. */
export function KorfNote() {
  const { korf, tables } = useModel();
  // The tables panel can delete them.
  useEffect(() => void korf.hasFull(), [korf, tables.stored.value]);
  const [full, progress] = [korf.full.value, korf.progress.value];
  const secondsLeft = korf.secondsLeft.value;
  if (!full) return null;
  return (
    <div class="table-note" data-testid="korf-tables" data-state={full.isReady ? "full" : "capped"}>
      <p class="hint" role="status">
        {full.isReady
          ? "Korf’s full tables are on this device, and are used."
          : "Korf’s tables are downloaded to depth 6. The full set is built on this device, and prunes more on hard cubes."}{" "}
        {korf.remark}
      </p>
      {progress !== undefined && <Meter label="Building Korf’s tables" fraction={progress} />}
      {secondsLeft !== undefined && <p class="hint">{estimate(secondsLeft)} left</p>}
      {!full.isReady &&
        (progress === undefined ? (
          <Button
            label={`Build the full set (${size(full.bytes)})`}
            onClick={() => void korf.buildFull()}
          />
        ) : (
          <Button label="Stop building" onClick={() => korf.stop()} />
        ))}
    </div>
  );
}

/** Warns before the pattern databases of a big board are built. */
export function PatternsNote() {
  const { engine, editor } = useModel();
  const tier = useSignal<TierState | undefined>(undefined);
  const puzzle = editor.puzzle.value;
  useEffect(() => {
    // An impossible board has no tables, and so needs no warning.
    const asking = engine.tiers(puzzle, { method: "ida", heuristic: "patterns" }).catch(() => []);
    void asking.then(([first]) => {
      tier.value = first;
    });
  }, [engine, puzzle, tier]);
  if (!tier.value || !isCostly(tier.value)) return null;
  return (
    <p class="hint">
      This board’s pattern databases take {size(tier.value.bytes)}. The first search builds them on
      this device, which can take minutes.
    </p>
  );
}
