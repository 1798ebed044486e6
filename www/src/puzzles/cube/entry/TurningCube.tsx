import { colourAt, FACES, sizeOf, stickersOn } from "../../../model/faces";
import { colourName, type Scheme } from "../../../model/scheme";
import { stopAt } from "./tour";
import "../colours.css";
import "./TurningCube.css";

interface Props {
  stickers: string;
  scheme: Scheme;
  letters?: readonly string[];
  /** The stop of the tour to turn to, from the one before. */
  step: number;
}

/** Acts out the words beside it. It is drawn in CSS, so it needs no WebGL. */
export function TurningCube({ stickers, scheme, letters, step }: Props) {
  const size = sizeOf(stickers);
  const [from, to] = [stopAt(step - 1), stopAt(step)];
  const between = (angle: "spin" | "tip") => ({
    "--from": `${from[angle]}deg`,
    "--to": `${to[angle]}deg`,
  });
  return (
    <div class="turning" aria-hidden="true" key={step} style={{ "--size": size }}>
      <div
        class="turning-tip"
        style={between("tip")}
        data-second={from.spin !== to.spin || undefined}
      >
        <div class="turning-spin" style={between("spin")}>
          {FACES.map((face) => (
            <div key={face} class="turning-face" data-side={face}>
              {stickersOn(face, size).map((sticker) => (
                <i
                  key={sticker}
                  data-colour={colourName(scheme, colourAt(stickers, sticker))}
                  data-letter={letters?.[sticker]}
                />
              ))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
