import { countOf, instruction } from "../model/words";
import { announce } from "./Announcer";
import { Button } from "./Button";
import { useModel } from "./context";
import { MoveList } from "./MoveList";
import { LinkNote } from "./play/LinkNote";
import { useSheet } from "./play/useSheet";
import { Select } from "./Select";
import "./Playback.css";

const SPEEDS = [0.5, 1, 2, 4, 16].map((speed) => [speed, `${speed}×`] as const);

/** What can be done with a puzzle besides solving it: watch a solution, follow it, or play. */
export function Playback() {
  const { editor, player } = useModel();
  const follow = useSheet(async () => (await import("./follow/Follow")).Follow);
  const practice = useSheet(async () => (await import("./practice/Practice")).Practice);
  const hasMoves = player.moves.value.length > 0;
  const isChallenge = editor.reading.value?.par !== undefined;
  return (
    <>
      <LinkNote />
      {hasMoves && (
        <Button
          label="Guide me step by step"
          icon="forward"
          data-testid="follow"
          onClick={follow.open}
        />
      )}
      {hasMoves && <Controls />}
      {editor.solvable.value && (
        <Button
          label={isChallenge ? "Take the challenge" : "Try it yourself"}
          look={hasMoves ? "quiet" : "plain"}
          data-testid="practice"
          onClick={practice.open}
        />
      )}
      {follow.view}
      {practice.view}
    </>
  );
}

function Controls() {
  const { editor, player, settings } = useModel();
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
        : `${instruction(made.move, editor.scheme.value)}. ${place}.`,
    );
  }

  return (
    <div class="playback">
      {shorter !== undefined && (
        <Button
          label={`Start again with ${countOf(shorter, "move")}`}
          icon="reset"
          onClick={() => player.restart()}
        />
      )}
      <div class="playback-buttons">
        <Button
          label={playing ? "Pause" : "Play"}
          icon={playing ? "pause" : "play"}
          data-testid="play"
          onClick={() => (playing ? player.pause() : player.play())}
        />
        <Button
          label="Previous move"
          icon="back"
          iconOnly="always"
          disabled={cursor === 0}
          onClick={() => step(-1)}
        />
        <Button
          label="Next move"
          icon="forward"
          iconOnly="always"
          disabled={cursor === length}
          onClick={() => step(1)}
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
