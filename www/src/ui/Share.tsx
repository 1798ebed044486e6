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
import { sentences, t } from "../messages";
import { linkWithSetup } from "../model/compare/setup";
import { shortestOf } from "../model/replay";
import { useBest } from "./play/useBest";
import "./Share.css";

const Snippet = onDemand(async () => (await import("./compact/Snippet")).Snippet);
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
        label={t("Share")}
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

type Form = "puzzle" | "challenge" | "solution";

function ShareBar({ onClose }: { onClose(): void }) {
  const form = useSignal<Form>("puzzle");
  const [code, snippet] = [useSwitch(), useSwitch()];
  const hasPicture = useModel().pictures.shown.value !== undefined;
  const { fragment, note } = useShared(form.value);
  const link = fragment && new URL(fragment, location.href).href;

  // Closing the system's sheet without choosing is no failure.
  const send = () =>
    navigator.share({ url: link }).catch(({ name }: Error) => {
      if (name !== "AbortError") announce(t("Could not send. Copy the link instead."));
    });

  return (
    <fieldset
      class="share-bar card"
      aria-label={t("Share")}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <label for="link">{t("Link to this puzzle")}</label>
      <input
        id="link"
        class="input"
        data-testid="link"
        readOnly
        value={link ?? ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {link && <CopyButton label={t("Copy")} text={link} look="primary" />}
      <Button label={t("Close")} icon="close" look="quiet" stacked onClick={onClose} />
      <div class="share-more">
        <Segmented
          label={t("What to share")}
          choices={[
            ["puzzle", t("Puzzle")],
            ["challenge", t("Challenge")],
            ["solution", t("With solution")],
          ]}
          value={form.value}
          onChange={(chosen) => {
            form.value = chosen;
          }}
        />
        <p class="hint" role="status">
          {sentences(
            note,
            hasPicture &&
              t("The link has only the tiles’ numbers. Your picture stays on this device."),
          )}
        </p>
        {"share" in navigator && (
          <Button label={t("Send")} icon="share" disabled={!link} onClick={send} />
        )}
        <Button
          label={t("QR code")}
          aria-expanded={code.isOpen && Boolean(link)}
          disabled={!link}
          onClick={code.toggle}
        />
        <Button
          label={t("verb::Embed")}
          data-testid="embed"
          aria-expanded={snippet.isOpen && Boolean(link)}
          disabled={!link}
          onClick={snippet.toggle}
        />
      </div>
      {snippet.isOpen && fragment && (
        <Snippet fragment={fragment} hasSolution={form.value === "solution"} />
      )}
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
  const { editor, counting, solver, player, rules, raceSetup, link, options } = useModel();
  const { all, within } = options.value;
  const listed = (fragment: string) =>
    rules.withExtras(fragment, { list: all ? (within ?? 0) : undefined });
  const listNote = all && t("The link asks for the same list of solutions.");
  const [puzzle, under, plain] = [editor.puzzle.value, counting.rules.value, link.value];
  const { best, working, failure } = useBest(form !== "puzzle");

  if (form === "puzzle" && raceSetup.value)
    return {
      fragment: linkWithSetup(rules, plain, raceSetup.value),
      note: raceSetup.value.set?.is_own
        ? t("The link has the set-up, but not your own puzzles. Send those separately.")
        : t("The puzzle and its race."),
    };
  if (form === "puzzle")
    return { fragment: listed(plain), note: listNote || t("Just the puzzle.") };
  if (editor.fault.value || solver.isOutOfReach.value)
    return { note: t("This puzzle has no solution as it stands.") };
  if (best?.moves.length === 0) return { note: t("This puzzle is already solved.") };
  if (working || (!best && solver.working.value)) return { note: t("Solving it…") };
  if (!best) return { note: failure ?? t("No solution was found. Press Solve.") };

  const linkTo = (moves: readonly Move[], par?: number) => {
    const counted = rules.withRules(rules.toLink(puzzle, moves), under);
    return rules.withExtras(counted, { colours: editor.scheme.value, par });
  };
  if (form === "challenge") {
    const par = counting.isUsual.value ? best.length : counting.count(best.length);
    return {
      fragment: linkTo([], best.length),
      note: sentences(
        best.isShortest
          ? t("Par {par}, proven shortest.", { par })
          : t("Par {par}, the best found.", { par }),
        t("The link shows no moves."),
      ),
    };
  }
  const { moves, length } = shortestOf(rules, puzzle, under, [player.moves.value]) ?? best;
  const args = { moves: counting.count(length) };
  return {
    fragment: listed(linkTo(moves)),
    note: sentences(
      length > best.length
        ? t("{moves}, as shown. A shorter solution is known.", args)
        : best.isShortest
          ? t("{moves}, proven shortest.", args)
          : t("{moves}, the best found.", args),
      listNote,
    ),
  };
}
