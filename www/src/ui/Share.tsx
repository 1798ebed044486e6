import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../controls/Announcer";
import { Button } from "../controls/Button";
import { CopyButton } from "../controls/CopyButton";
import { useModel } from "../controls/context";
import { onDemand } from "../controls/onDemand";
import { Segmented } from "../controls/Segmented";
import { useSwitch } from "../controls/useSwitch";
import type { Move } from "../engine/messages";
import { linkWithSetup } from "../model/compare/setup";
import { useBest } from "./play/useBest";
import "./Share.css";

const QrCode = onDemand(async () => (await import("./QrCode")).QrCode);

/** The Share button and its bar, which takes a row of the header so as to cover nothing. */
export function Share() {
  const bar = useSwitch();
  const root = useRef<HTMLDivElement>(null);
  const selectLink = () => root.current?.querySelector("input")?.focus();

  useLayoutEffect(selectLink, [bar.isOpen]);

  return (
    <div class="share" ref={root}>
      <Button
        label="Share"
        icon="share"
        stacked
        data-testid="share"
        aria-expanded={bar.isOpen}
        onClick={() => {
          bar.open();
          selectLink();
        }}
      />
      {bar.isOpen && (
        <ShareBar
          onClose={() => {
            bar.close();
            root.current?.querySelector("button")?.focus();
          }}
        />
      )}
    </div>
  );
}

const FORMS = [
  ["puzzle", "Puzzle"],
  ["challenge", "Challenge"],
  ["solution", "With solution"],
] as const;

type Form = (typeof FORMS)[number][0];

function ShareBar({ onClose }: { onClose(): void }) {
  const form = useSignal<Form>("puzzle");
  const code = useSwitch();
  const { fragment, note } = useShared(form.value);
  const link = fragment && new URL(fragment, location.href).href;

  // Closing the system's sheet without choosing is no failure.
  const send = () =>
    navigator.share({ url: link }).catch(({ name }: Error) => {
      if (name !== "AbortError") announce("Could not send. Copy the link instead.");
    });

  return (
    <fieldset
      class="share-bar card"
      aria-label="Share"
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <label for="link">Link to this puzzle</label>
      <input
        id="link"
        class="input"
        data-testid="link"
        readOnly
        value={link ?? ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {link && <CopyButton label="Copy" text={link} look="primary" />}
      <Button label="Close" icon="close" look="quiet" stacked onClick={onClose} />
      <div class="share-more">
        <Segmented
          label="What to share"
          choices={FORMS}
          value={form.value}
          onChange={(chosen) => {
            form.value = chosen;
          }}
        />
        <p class="hint" role="status">
          {note}
        </p>
        {"share" in navigator && (
          <Button label="Send" icon="share" disabled={!link} onClick={send} />
        )}
        <Button label="QR code" aria-expanded={code.isOpen} onClick={code.toggle} />
      </div>
      {code.isOpen && link && (
        <div class="share-more">
          <QrCode text={link} />
        </div>
      )}
    </fieldset>
  );
}

/** The link's fragment, once there is one, and a sentence about it. */
function useShared(form: Form): { fragment?: string; note: string } {
  const { editor, counting, solver, rules, raceSetup, link } = useModel();
  const [puzzle, plain] = [editor.puzzle.value, link.value];
  const { best, working, failure } = useBest(form !== "puzzle");

  if (form === "puzzle" && raceSetup.value)
    return {
      fragment: linkWithSetup(rules, plain, raceSetup.value),
      note: "The puzzle and its race.",
    };
  if (form === "puzzle") return { fragment: plain, note: "Just the puzzle." };
  if (editor.fault.value) return { note: "This puzzle has no solution as it stands." };
  if (best?.length === 0) return { note: "This puzzle is already solved." };
  if (working || (!best && solver.working.value)) return { note: "Solving it…" };
  if (!best) return { note: failure ?? "No solution was found. Press Solve." };
  const proof = best.isShortest ? "proven shortest" : "the best found";
  const count = counting.inWords(best.length);
  const linkTo = (moves: readonly Move[]) =>
    rules.withMetric(rules.toLink(puzzle, moves), counting.metric.value);
  if (form === "challenge")
    return {
      // It is played on screen, so it needs no colours, and they would take it past 40 characters.
      fragment: rules.withExtras(linkTo([]), { par: best.length }),
      note: `Par ${counting.isUsual.value ? best.length : count}, ${proof}. The link shows no moves.`,
    };
  return {
    fragment: rules.withExtras(linkTo(best.moves), { colours: editor.scheme.value }),
    note: `${count}, ${proof}.`,
  };
}
