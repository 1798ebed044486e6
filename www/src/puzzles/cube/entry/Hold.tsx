import { useModel } from "../../../controls/context";
import { lettersOn } from "./look";
import { TurningCube } from "./TurningCube";
import { holding, stopAt, TOUR } from "./tour";
import "./Hold.css";

interface Props {
  stickers: string;
  step: number;
  /** Who or what the face is shown to. */
  viewer: string;
}

/** How to hold the real cube at one stop of the tour, in words and acted out. */
export function Hold({ stickers, step, viewer }: Props) {
  const { player, settings } = useModel();
  const [scheme, stop] = [player.scheme.value, stopAt(step)];
  return (
    <div class="entry-hold">
      <TurningCube
        stickers={stickers}
        scheme={scheme}
        letters={lettersOn(stickers, scheme, settings)}
        step={step}
      />
      <p role="status" data-testid="hold">
        <span class="hint">
          Face {step + 1} of {TOUR.length}. {stop.movement}{" "}
        </span>
        <strong>{holding(stop, scheme, viewer)}</strong>
      </p>
    </div>
  );
}
