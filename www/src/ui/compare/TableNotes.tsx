import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Meter } from "../../controls/Meter";
import type { TierState } from "../../engine";
import type { Draft } from "../../engine/messages";
import { say, sentences, t } from "../../messages";
import { isCostly } from "../../model/compare/methods";
import { askBrowser, isUnstored } from "../../model/tables/keeping";
import { size } from "../../model/words";
import { keepingInWords, underwayInWords } from "../tables/wording";
import "./TableNotes.css";

/** Says which of Korf's tables a search will use, and offers the full set. */
export function KorfNote() {
  const { korf, tables } = useModel();
  // The tables panel can delete them.
  useEffect(() => void korf.hasFull(), [korf, tables.stored.value]);
  useEffect(() => void askBrowser("persisted"), []);
  const [full, underway, remarks] = [korf.full.value, korf.underway.value, korf.remarks.value];
  const isBuilding = korf.isBuilding.value;
  const isStored =
    full?.isReady && !remarks.some((remark) => "code" in remark && isUnstored(remark));
  if (!full) return null;
  return (
    <div class="table-note" data-testid="korf-tables" data-state={full.isReady ? "full" : "capped"}>
      <p class="hint" role="status">
        {sentences(
          full.isReady
            ? t("Korf’s full tables are on this device, and are used.")
            : t(
                "Korf’s tables are downloaded to depth 6. The full set is built on this device, and prunes more on hard cubes.",
              ),
          isStored && keepingInWords(),
          ...remarks.map((remark) => say(remark)),
        )}
      </p>
      {!full.isReady &&
        (isBuilding ? (
          <Button label={t("Stop building")} onClick={() => korf.stop()} />
        ) : (
          <Button
            label={t("Build the full set ({size})", { size: size(full.bytes) })}
            onClick={() => void korf.buildFull()}
          />
        ))}
      {isBuilding && (
        <Meter label={t("Building Korf’s tables")} fraction={underway?.activity.overall} />
      )}
      {underway && <p class="hint">{underwayInWords(underway, full.tables)}</p>}
    </div>
  );
}

/** Warns before the pattern databases of a big board are built. */
export function PatternsNote({ puzzle }: { puzzle: Draft }) {
  const { engine } = useModel();
  const tier = useSignal<TierState | undefined>(undefined);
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
      {t(
        "This board’s pattern databases take {size}. The first search builds them on this device, which can take minutes.",
        { size: size(tier.value.bytes) },
      )}
    </p>
  );
}
