import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { CopyButton } from "../../controls/CopyButton";
import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";
import { MEMORY_CAPS, usesKorf } from "../../model/compare/methods";
import { Race } from "../../model/compare/race";
import { entrantsOf, linkWithSetup, RACE_SECONDS, type Setup } from "../../model/compare/setup";
import { duration, inUnit } from "../../model/words";
import { UsualMetricNote } from "../UsualMetricNote";
import { Entrants } from "./Entrants";
import { opener } from "./LazyCompare";
import { inMegabytes } from "./MethodOptions";
import { PuzzleChoice } from "./PuzzleChoice";
import { Results } from "./Results";
import { KorfNote, PatternsNote } from "./TableNotes";
import "./Compare.css";

const TIME_LIMITS = RACE_SECONDS.map(
  (limit) => [limit, limit < 60 ? inUnit(limit, "second") : duration(limit)] as const,
);

/** Races searches on the page's puzzle. A race is only ever shown beside the puzzle it ran on. */
export function Compare() {
  const { rules, editor, solver, engine, korf, raceSetup, repertoire } = useModel();
  const latest = useSignal<{ link: string; race: Race } | undefined>(undefined);
  const heading = useRef<HTMLHeadingElement>(null);
  const [puzzle, link, setup] = [editor.puzzle.value, editor.link.value, raceSetup.value];
  const race = latest.value?.link === link ? latest.value.race : undefined;
  const isSolving = solver.working.value;

  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest("section")?.scrollIntoView();
  }, [opener.value]);
  useEffect(() => () => race?.stop(), [race]);
  // Another search beside it would spoil the times.
  useEffect(() => void (isSolving && latest.peek()?.race.stop()), [isSolving, latest]);

  if (!setup) return null;
  const entrants = entrantsOf(repertoire.value, setup);
  const ids = entrants.map(({ id }) => id);
  const change = (part: Partial<Setup>) => {
    raceSetup.value = { ...setup, ...part };
  };
  const start = async () => {
    solver.stop();
    const race = new Race(engine, korf, puzzle, repertoire.value, setup);
    latest.value = { link, race };
    await race.start();
    announce("The race is over.");
  };
  const close = () => {
    raceSetup.value = undefined;
    opener.value?.button.focus();
  };

  return (
    <section
      class="compare card"
      aria-labelledby="compare-heading"
      data-testid="compare"
      data-keeps-keys
    >
      <div class="compare-title">
        <h2 id="compare-heading" tabIndex={-1} ref={heading}>
          Compare algorithms
        </h2>
        <Button label="Close Compare" icon="close" look="quiet" stacked onClick={close} />
      </div>
      <PuzzleChoice />
      <UsualMetricNote what="Races" />
      <Entrants repertoire={repertoire.value} ids={ids} onChange={(ids) => change({ ids })} />
      {entrants.some(usesKorf) && <KorfNote />}
      {entrants.some(({ heuristic }) => heuristic === "patterns") && <PatternsNote />}
      <div class="compare-row">
        {race?.running.value ? (
          <Button label="Stop the race" icon="stop" onClick={() => race.stop()} />
        ) : (
          <Button
            label="Race"
            icon="play"
            look="primary"
            disabled={!editor.solvable.value}
            onClick={start}
          />
        )}
        <CopyButton
          label="Copy link"
          text={new URL(linkWithSetup(rules, link, { ...setup, ids }), location.href).href}
        />
        <Select
          label="Time for each"
          choices={TIME_LIMITS}
          value={setup.seconds}
          onChange={(seconds) => change({ seconds })}
        />
        <Select
          label="Memory for each"
          choices={MEMORY_CAPS.map(inMegabytes)}
          value={setup.megabytes}
          onChange={(megabytes) => change({ megabytes })}
        />
      </div>
      {race && <Results race={race} />}
    </section>
  );
}
