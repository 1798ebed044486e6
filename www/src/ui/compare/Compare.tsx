import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Segmented } from "../../controls/Segmented";
import { phrase, say, t } from "../../messages";
import type { MeasureId } from "../../model/compare/figures";
import type { Setup } from "../../model/compare/setup";
import { useFileDrop } from "../text/files";
import { Charts } from "./Charts";
import { DepthPlot } from "./DepthPlot";
import { DepthTable } from "./DepthTable";
import { useCompare } from "./LazyCompare";
import { addFiles, OWN } from "./OwnSet";
import { Results } from "./Results";
import { SetProgress } from "./SetProgress";
import { SetUp } from "./SetUp";
import { Tree } from "./tree/Tree";
import { NOTHING_TO_RACE, useRaces } from "./useRaces";
import "./Compare.css";

const TABS = [
  ["setup", phrase("tab::Set-up")],
  ["results", phrase("tab::Results")],
  ["plot", phrase("tab::Plot")],
  ["tree", phrase("tab::Tree")],
] as const;

type Tab = (typeof TABS)[number][0];

export function Compare() {
  const setup = useModel().raceSetup.value;
  return setup ? <Place setup={setup} /> : null;
}

/** A race is only ever shown beside the puzzles that it ran on. */
function Place({ setup }: { setup: Setup }) {
  const { raceSetup } = useModel();
  const { close } = useCompare();
  const racing = useRaces(setup);
  const { ofOne, ofSet, isRunning, isPaused } = racing;
  const heading = useRef<HTMLHeadingElement>(null);
  const chosen = useSignal<Tab | undefined>(undefined);
  const measure = useSignal<MeasureId>("generated");
  const outcome = racing.set ? "plot" : "results";
  const tab = chosen.value ?? (ofOne || ofSet ? outcome : "setup");
  const isOnFigures = tab === "results" || tab === "plot";

  const show = (tab: Tab) => {
    chosen.value = tab;
    scrollTo({ top: 0 });
  };
  const change = (part: Partial<Setup>) => {
    chosen.value = "setup";
    raceSetup.value = { ...(raceSetup.value ?? setup), ...part };
  };
  const startAfresh = () => {
    show(outcome);
    void racing.startAfresh();
  };
  const isDragging = useFileDrop((files) => {
    change({ set: OWN });
    void addFiles(files);
  });
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, []);

  return (
    <main class="compare card" aria-labelledby="compare-heading" data-testid="compare">
      <div class="compare-bar">
        <h2 id="compare-heading" tabIndex={-1} ref={heading}>
          {t("Compare algorithms")}
        </h2>
        <Segmented
          label={t("Part of Compare")}
          choices={TABS.map(([tab, name]) => [tab, say(name)] as const)}
          value={tab}
          onChange={show}
        />
        {/* Two buttons, so that no second press of Race, however slow, can stop it. */}
        <div class="compare-actions">
          {/* The obvious button never throws away a race that is half run. */}
          <Button
            label={isPaused ? t("Continue") : t("verb::Race")}
            aria-label={isPaused ? t("Continue the race") : undefined}
            icon="play"
            look="primary"
            disabled={isRunning || !racing.canStart}
            onClick={() => {
              show(isOnFigures ? tab : outcome);
              void (isPaused ? racing.goOn() : racing.start());
            }}
          />
          <Button
            label={t("Stop the race")}
            icon="stop"
            disabled={!isRunning}
            onClick={racing.stop}
          />
        </div>
        <Button
          label={t("Close")}
          aria-label={t("Close Compare")}
          icon="close"
          look="quiet"
          stacked
          onClick={close}
        />
      </div>
      <div
        class="compare-panel"
        data-testid={ofOne || ofSet ? "race" : undefined}
        data-state={isRunning ? "running" : "over"}
      >
        {tab === "setup" && <SetUp racing={racing} onChange={change} onAfresh={startAfresh} />}
        {tab === "tree" && <Tree racing={racing} />}
        {ofOne && tab === "results" && <Results race={ofOne} />}
        {ofOne && tab === "plot" && <Charts race={ofOne} measure={measure} />}
        {ofSet && isOnFigures && <SetProgress race={ofSet} racing={racing} />}
        {ofSet && tab === "results" && <DepthTable race={ofSet} measure={measure} />}
        {ofSet && tab === "plot" && <DepthPlot race={ofSet} measure={measure} />}
        {isOnFigures && !ofOne && !ofSet && (
          <p class="compare-empty">
            {racing.canStart
              ? t("Press Race, and the figures appear here as they come.")
              : say(NOTHING_TO_RACE)}
          </p>
        )}
      </div>
      {isDragging && <p class="paste-drop">{t("Drop the files to race them")}</p>}
    </main>
  );
}
