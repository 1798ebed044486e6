import { announce } from "../controls/Announcer";
import { Button } from "../controls/Button";
import { useModel } from "../controls/context";
import { Select } from "../controls/Select";
import { useSheet } from "../controls/useSheet";
import { t } from "../messages";
import { GUIDE } from "../model/guide";
import { exactly } from "../model/words";
import { MoveList, MovesFoot, type Place, usePlace } from "./MoveList";
import { useDescriptor } from "./useDescriptor";
import "./Playback.css";

const SPEEDS = [0.5, 1, 2, 4, 16];

/** A solution, to be followed or watched. */
export function Playback() {
  const guide = useSheet(GUIDE);
  const place = usePlace();
  // Room is kept for the first answer, which is a moment away.
  if (place.listed.length === 0) return <div class="playback" />;

  return (
    <div class="playback">
      <div class="playback-buttons">
        <Button
          label={t("Guide me")}
          title={t("One step at a time, in plain words")}
          icon="guide"
          look="primary"
          data-testid="follow"
          onClick={guide.open}
        />
        <PlayButton />
      </div>
      <MoveList {...place} />
      <Scrub {...place} />
      <MovesFoot {...place} />
    </div>
  );
}

export function PlayButton(style: { look?: "primary"; stacked?: boolean }) {
  const { player } = useModel();
  const playing = player.playing.value;
  return (
    <Button
      {...style}
      label={playing ? t("Pause") : t("Play")}
      icon={playing ? "pause" : "play"}
      data-testid="play"
      onClick={() => (playing ? player.pause() : player.play())}
    />
  );
}

/** Steps, a slider and the speed. */
export function Scrub({ listed, made }: Place) {
  const { player, settings } = useModel();
  const { words } = useDescriptor();
  const count = listed.length;
  const seek = (to: number) => player.seek(listed[to]?.from ?? player.moves.value.length);

  function step(by: 1 | -1) {
    const place = { number: made + by, count };
    const move = listed[made]?.moves.at(-1);
    seek(made + by);
    announce(
      by < 0 || move === undefined
        ? t("Back to {number} of {count}.", place)
        : t("{step}. {number} of {count}.", {
            ...place,
            step: words.instruction(move, player.scheme.value),
          }),
    );
  }

  return (
    <div class="playback-scrub">
      <Button
        label={t("Previous")}
        aria-label={t("Previous move")}
        icon="back"
        look="quiet"
        stacked
        repeats
        disabled={made === 0}
        onClick={() => step(-1)}
      />
      <Button
        label={t("move::Next")}
        aria-label={t("Next move")}
        icon="forward"
        look="quiet"
        stacked
        repeats
        disabled={made === count}
        onClick={() => step(1)}
      />
      <input
        type="range"
        aria-label={t("Moves made")}
        aria-valuetext={t("{number} of {count}", { number: made, count })}
        max={count}
        value={made}
        style={{ "--made": made / count }}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <span class="hint" aria-hidden="true" style={{ minWidth: `${2 * `${count}`.length + 2}ch` }}>
        {made} / {count}
      </span>
      <Select
        label={t("Speed")}
        bare
        choices={SPEEDS.map((speed) => [speed, `${exactly(speed)}×`] as const)}
        value={settings.get("speed")}
        onChange={(speed) => settings.set("speed", speed)}
      />
    </div>
  );
}
