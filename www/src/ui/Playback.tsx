import type { Ref } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../controls/Announcer";
import { Button } from "../controls/Button";
import { useModel } from "../controls/context";
import { Select } from "../controls/Select";
import { useSwitch } from "../controls/useSwitch";
import { MoveList } from "./MoveList";
import { LinkNote } from "./play/LinkNote";
import { withPlay } from "./play/withPlay";
import { reveal } from "./reveal";
import { useDescriptor } from "./useDescriptor";
import "./Playback.css";

const Follow = withPlay(async () => (await import("./follow/Follow")).Follow);
const Practice = withPlay(async () => (await import("./practice/Practice")).Practice);

const SPEEDS = [0.5, 1, 2, 4, 16].map((speed) => [speed, `${speed}×`] as const);

/** What can be done with a puzzle besides solving it: watch a solution, follow it, or play. */
export function Playback() {
  const { editor, counting, player, solver } = useModel();
  const [follow, practice] = [useSwitch(), useSwitch()];
  const isWorking = solver.working.value;
  const hasMoves = player.moves.value.length > 0;
  const isChallenge = counting.par.value !== undefined;
  const row = useRef<HTMLDivElement>(null);
  const isAwaited = useRef(false);

  // Only an answer that was asked for scrolls the page, not one that Undo or a link brings.
  useLayoutEffect(() => {
    if (hasMoves && isAwaited.current) reveal(row.current);
    isAwaited.current = isWorking && !hasMoves;
  });

  return (
    <>
      <LinkNote />
      {hasMoves && <Controls row={row} onFollow={follow.open} />}
      {editor.solvable.value && (
        <Button
          label={isChallenge ? "Take the challenge" : "Try it yourself"}
          look={isChallenge && !hasMoves ? "plain" : "quiet"}
          data-testid="practice"
          onClick={practice.open}
        />
      )}
      {follow.isOpen && <Follow onClose={follow.close} />}
      {practice.isOpen && <Practice onClose={practice.close} />}
    </>
  );
}

interface ControlsProps {
  /** Holds the row of buttons that start a solution. */
  row: Ref<HTMLDivElement>;
  onFollow(): void;
}

function Controls({ row, onFollow }: ControlsProps) {
  const { counting, player, settings, report } = useModel();
  const { words } = useDescriptor();
  const [cursor, { length }] = [player.cursor.value, player.moves.value];
  const [playing, shorter] = [player.playing.value, player.shorter.value];

  function step(by: 1 | -1) {
    player.step(by);
    const made = player.lastStep.value;
    if (!made) return;
    const place = `${player.cursor.value} of ${length}`;
    announce(
      made.undone
        ? `Back to ${place}.`
        : `${words.instruction(made.move, player.scheme.value)}. ${place}.`,
    );
  }

  return (
    <div class="playback">
      {shorter !== undefined && (
        <Button
          label={`Start again with ${counting.inWords(shorter)}`}
          icon="reset"
          onClick={() => player.restart()}
        />
      )}
      <div class="playback-buttons" ref={row}>
        <Button
          label="Guide me"
          title="One step at a time, in plain words"
          look={report.value.status === "optimal" ? "primary" : "plain"}
          data-testid="follow"
          onClick={onFollow}
        />
        <Button
          label={playing ? "Pause" : "Play"}
          icon={playing ? "pause" : "play"}
          data-testid="play"
          onClick={() => (playing ? player.pause() : player.play())}
        />
        <Select
          label="Speed"
          bare
          choices={SPEEDS}
          value={settings.get("speed")}
          onChange={(speed) => settings.set("speed", speed)}
        />
      </div>
      <div class="playback-scrub">
        <Button
          label="Previous move"
          icon="back"
          look="quiet"
          stacked
          disabled={cursor === 0}
          onClick={() => step(-1)}
        />
        <Button
          label="Next move"
          icon="forward"
          look="quiet"
          stacked
          disabled={cursor === length}
          onClick={() => step(1)}
        />
        <input
          type="range"
          aria-label="Moves made"
          aria-valuetext={`${cursor} of ${length}`}
          max={length}
          value={cursor}
          style={{ "--made": cursor / length }}
          onInput={({ currentTarget }) => player.seek(currentTarget.valueAsNumber)}
        />
        <span
          class="hint"
          aria-hidden="true"
          style={{ minWidth: `${2 * `${length}`.length + 2}ch` }}
        >
          {cursor} / {length}
        </span>
      </div>
      <MoveList />
    </div>
  );
}
