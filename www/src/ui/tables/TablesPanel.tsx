import { useRef } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import type { Tier } from "../../engine";
import { TIERS } from "../../engine/tiers";
import { say, sentences, t } from "../../messages";
import { size } from "../../model/words";
import { KINDS, PUZZLES } from "../../puzzles";
import { Progress } from "./Progress";
import { useRoom } from "./room";
import { keepingInWords } from "./wording";
import "./TablesPanel.css";

export function TablesPanel() {
  const { tables, editor, counting } = useModel();
  const root = useRef<HTMLDivElement>(null);
  const room = useRoom();
  const [puzzle, stored] = [editor.puzzle.value, tables.stored.value];
  const rungs = tables.ladder.value.length;
  const keepFocus = () => root.current?.querySelector("button")?.focus();
  return (
    <div class="tables-panel" ref={root}>
      <p class="hint">
        {sentences(
          t("For {puzzles}.", { puzzles: PUZZLES[puzzle.kind].words.tablesFor(puzzle) }),
          rungs === 1 && t("Starter is all that it takes: no larger tier would prove sooner."),
          (counting.hasTurnRules.value || editor.partialGoal.value !== undefined) &&
            t(
              "These rules also get small tables of their own, which are built as needed and never stored.",
            ),
          rungs > 1 && t("Every tier gives the same length; larger ones prove it sooner."),
        )}
      </p>
      {TIERS.map((tier) => (
        <TierButton key={tier} tier={tier} room={room} />
      ))}
      <Progress onCancel={keepFocus} />
      <h3 data-testid="tables-stored">
        {stored.length > 0
          ? t("{size} stored on this device", { size: size(bytesOf(stored)) })
          : tables.isLooking.value
            ? t("Looking for stored tables…")
            : t("Nothing is stored yet")}
      </h3>
      {stored.length > 0 && (
        <p class="hint" data-testid="tables-keeping">
          {keepingInWords()}
        </p>
      )}
      {stored.length > 0 && (
        <ul class="tables-stored">
          {[...new Set(stored.map(({ name }) => purposeOf(name)))].map((purpose) => {
            const group = stored.filter(({ name }) => purposeOf(name) === purpose);
            return (
              <li key={purpose}>
                {purpose} <span class="hint">{size(bytesOf(group))}</span>
                <Button
                  label={t("Delete")}
                  aria-label={t("Delete: {purpose}", { purpose })}
                  look="quiet"
                  onClick={async () => {
                    const hasGone = await tables.remove(group.map(({ name }) => name));
                    announce(hasGone ? t("Deleted.") : t("The browser would not delete them."));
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

function TierButton({ tier, room }: { tier: Tier; room: number }) {
  const { tables, editor, counting } = useModel();
  const [rung, state] = [tables.rung(tier), tables.state(tier)];
  const isInUse = state === "ready" && tables.inUse.value === tier;
  const addsNothing = rung !== undefined && rung.tier !== tier;
  const badge = {
    absent:
      tier === "starter" ? t("tier::Automatic") : addsNothing ? t("tier::Same") : t("tier::Get"),
    loading: t("tier::Getting…"),
    ready: isInUse ? t("tier::In use") : addsNothing ? t("tier::Same") : t("tier::Ready"),
  }[state];

  function description(): string {
    if (!rung) return "…";
    if (rung.tables.length === 0) {
      return tier === "starter"
        ? counting.hasTurnRules.value || editor.partialGoal.value
          ? t("This search needs no stored tables")
          : t("This search needs no tables")
        : t("Adds nothing for this puzzle");
    }
    if (addsNothing) return t("Adds nothing to {tier} for this puzzle", { tier: rung.tier });
    if (rung.isReady) return size(rung.bytes);
    if (tier === "starter")
      return t("Up to {size}, as a proof needs them", { size: size(rung.bytes) });
    const { downloadBytes, memoryBytes, bytes } = rung;
    const cost =
      downloadBytes > 0
        ? t("{size}, {download} to download", { size: size(bytes), download: size(downloadBytes) })
        : t("{size}, built on this device", { size: size(bytes) });
    return memoryBytes <= room ? cost : t("{cost}; may not fit in memory", { cost });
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
        if (tables.state(tier) === "ready") announce(t("The {tier} tables are ready.", { tier }));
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
  const purpose = KINDS.map((kind) => PUZZLES[kind].words.purposeOf(table)).find(Boolean);
  return purpose ? say(purpose) : table;
}
