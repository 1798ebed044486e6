import { useRef } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import type { Tier } from "../../engine";
import { TIERS } from "../../engine/tiers";
import { fits, type Room } from "../../model/tables/offer";
import { size } from "../../model/words";
import { KINDS, PUZZLES } from "../../puzzles";
import { Progress } from "./Progress";
import { useRoom } from "./room";
import "./TablesPanel.css";

export function TablesPanel() {
  const { tables, editor } = useModel();
  const root = useRef<HTMLDivElement>(null);
  const room = useRoom();
  const [puzzle, stored] = [editor.puzzle.value, tables.stored.value];
  const keepFocus = () => root.current?.querySelector("button")?.focus();
  return (
    <div class="tables-panel" ref={root}>
      <p class="hint">
        For {PUZZLES[puzzle.kind].words.tablesFor(puzzle)}. Every tier gives the same length; larger
        ones prove it sooner.
      </p>
      {TIERS.map((tier) => (
        <TierButton key={tier} tier={tier} room={room} />
      ))}
      <Progress onCancel={keepFocus} />
      <h3 data-testid="tables-stored">
        {stored.length > 0
          ? `${size(bytesOf(stored))} stored on this device`
          : "Nothing is stored yet"}
      </h3>
      {stored.length > 0 && (
        <ul class="tables-stored">
          {[...new Set(stored.map(({ name }) => purposeOf(name)))].map((purpose) => {
            const group = stored.filter(({ name }) => purposeOf(name) === purpose);
            return (
              <li key={purpose}>
                {purpose} <span class="hint">{size(bytesOf(group))}</span>
                <Button
                  label="Delete"
                  aria-label={`Delete: ${purpose}`}
                  look="quiet"
                  onClick={async () => {
                    await tables.remove(group.map(({ name }) => name));
                    announce("Deleted.");
                    keepFocus();
                  }}
                />
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}

function TierButton({ tier, room }: { tier: Tier; room: Room }) {
  const { tables } = useModel();
  const [rung, state] = [tables.rung(tier), tables.state(tier)];
  const isInUse = state === "ready" && tables.inUse.value === tier;
  const badge = {
    absent: tier === "starter" ? "Automatic" : "Get",
    loading: "Getting…",
    ready: isInUse ? "In use" : "Ready",
  }[state];

  function description(): string {
    if (!rung) return "…";
    if (rung.tables.length === 0) {
      return tier === "starter" ? "This search needs no tables" : "Adds nothing for this puzzle";
    }
    if (rung.tier !== tier) return `Adds nothing to ${rung.tier} for this puzzle`;
    if (rung.isReady) return size(rung.bytes);
    if (tier === "starter") return `Up to ${size(rung.bytes)}, as a proof needs them`;
    const { downloadBytes, memoryBytes, bytes } = rung;
    const source =
      downloadBytes > 0 ? `${size(downloadBytes)} to download` : "built on this device";
    const warning = fits(room, memoryBytes, bytes) ? "" : "; may not fit here";
    return `${size(bytes)}, ${source}${warning}`;
  }

  return (
    <button
      type="button"
      class="option tier"
      data-testid={`tables-${tier}`}
      data-state={state}
      aria-current={isInUse || undefined}
      onClick={async () => {
        if (state === "loading") return;
        await tables.get(tier);
        if (tables.state(tier) === "ready") announce(`The ${tier} tables are ready.`);
      }}
    >
      <b>{tier}</b> <span class="hint">{description()}</span>{" "}
      <span class="tier-badge">{badge}</span>
    </button>
  );
}

function bytesOf(tables: { bytes: number }[]): number {
  return tables.reduce((sum, { bytes }) => sum + bytes, 0);
}

function purposeOf(table: string): string {
  return KINDS.map((kind) => PUZZLES[kind].words.purposeOf(table)).find(Boolean) ?? table;
}
