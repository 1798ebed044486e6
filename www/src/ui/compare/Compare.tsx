import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { CopyButton } from "../../controls/CopyButton";
import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";
import { t } from "../../messages";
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
import { useRaces } from "./useRaces";
import "./Compare.css";

const inSeconds = (limit: number) =>
  [limit, limit < 60 ? inUnit(limit, "second") : duration(limit)] as const;

/** Races searches on the page's puzzle. A race is only ever shown beside the puzzle it ran on. */
export function Compare() {
  const { rules, editor, counting, solver, engine, korf, raceSetup, repertoire } = useModel();
  const races = useRaces();
  const results = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const [puzzle, link, setup] = [editor.puzzle.value, editor.link.value, raceSetup.value];
  const standings = races.on(puzzle, repertoire.value);
  const isRunning = standings?.isRunning ?? false;

  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest("section")?.scrollIntoView();
  }, [opener.value]);

  if (!setup) return null;
  const entrants = entrantsOf(repertoire.value, setup);
  const ids = entrants.map(({ id }) => id);
  const change = (part: Partial<Setup>) => {
    raceSetup.value = { ...setup, ...part };
  };
  const start = async () => {
    solver.stop();
    // A page that grew shorter would scroll, and take the buttons from under the pointer.
    if (results.current) results.current.style.minHeight = `${results.current.offsetHeight}px`;
    await races.run(new Race(engine, korf, puzzle, repertoire.value, setup));
    announce(t("The race is over."));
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
          {t("Compare algorithms")}
        </h2>
        <Button
          label={t("Close")}
          aria-label={t("Close Compare")}
          icon="close"
          look="quiet"
          stacked
          onClick={close}
        />
      </div>
      <PuzzleChoice />
      <UsualMetricNote
        say={(units) =>
          counting.hasTurnRules.value
            ? t("Races allow every move, and count all {units}.", { units })
            : t("Races count {units}.", { units })
        }
      />
      <Entrants repertoire={repertoire.value} ids={ids} onChange={(ids) => change({ ids })} />
      <div class="compare-row">
        {/* Two buttons, so that no second press of Race, however slow, can stop it. */}
        <Button
          label={t("verb::Race")}
          icon="play"
          look="primary"
          disabled={isRunning || !editor.solvable.value}
          onClick={start}
        />
        <Button
          label={t("Stop the race")}
          icon="stop"
          disabled={!isRunning}
          onClick={() => races.stop()}
        />
        <CopyButton
          label={t("Copy link")}
          text={new URL(linkWithSetup(rules, link, { ...setup, ids }), location.href).href}
        />
        <Select
          label={t("Time for each")}
          choices={RACE_SECONDS.map(inSeconds)}
          value={setup.seconds}
          onChange={(seconds) => change({ seconds })}
        />
        <Select
          label={t("Memory for each")}
          choices={MEMORY_CAPS.map(inMegabytes)}
          value={setup.megabytes}
          onChange={(megabytes) => change({ megabytes })}
        />
      </div>
      {entrants.some(usesKorf) && <KorfNote />}
      {entrants.some(({ heuristic }) => heuristic === "patterns") && <PatternsNote />}
      {standings && (
        <div key={link} ref={results}>
          <Results race={standings} />
        </div>
      )}
    </section>
  );
}
