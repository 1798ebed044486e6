import { useModel } from "../../../controls/context";
import { sizeOf } from "../../../model/faces";
import { lettersOn } from "./look";
import { TurningCube } from "./TurningCube";
import { holding, movementTo, stopAt, TOUR } from "./tour";
import "./Hold.css";

interface Props {
  stickers: string;
  step: number;
}

/** How to hold the real cube at one stop of the tour, in words and acted out. */
export function Hold({ stickers, step }: Props) {
  const { player, settings } = useModel();
  const scheme = player.scheme.value;
  const size = sizeOf(stickers);
  return (
    <div class="entry-hold">
      <TurningCube
        stickers={stickers}
        scheme={scheme}
        letters={lettersOn(stickers, scheme, settings)}
        step={step}
      />
      <p role="status" data-testid="hold">
        <span class="hint">{movementTo(step, size)} </span>
        <strong>{holding(stopAt(step), scheme, size)}</strong>
      </p>
      {/* Unseen, to keep room for the longest words, so that nothing below moves from face to face. */}
      {TOUR.map((stop, at) => (
        <p key={stop.face} aria-hidden="true">
          <span class="hint" data-words={movementTo(at, size)} />
          <strong data-words={holding(stop, scheme, size)} />
        </p>
      ))}
    </div>
  );
}
