import { useModel } from "../../../controls/context";
import type { ScanProgress, TakenFace } from "../../../engine/messages";
import { say, t } from "../../../messages";
import { colourAt, type Size } from "../../../model/faces";
import { colourName, colourWord, USUAL_SCHEME } from "../../../model/scheme";
import { cssColour } from "./frame";
import { letterOf } from "./letters";
import "../colours.css";
import "./ScanFaces.css";

interface PlacesProps {
  size: Size;
  progress?: ScanProgress;
  /** The face whose photo is under the frame. */
  framed?: TakenFace;
  onRetake(face: TakenFace): void;
}

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);

/** The six faces as they were seen, with a ring round the one that is asked for. */
export function Places({ size, progress, framed, onRetake }: PlacesProps) {
  const asked = progress && "place" in progress.next ? progress.next.place : undefined;
  return (
    <fieldset class="scanner-faces" aria-label={t("Faces")} style={{ "--size": size }}>
      {upTo(6).map((place) => {
        const { colour, face } = progress?.places[place] ?? {};
        const name = colour ? colourWord(colour) : t("Face {number}", { number: place + 1 });
        return (
          <button
            key={place}
            type="button"
            data-testid={`face-${place}`}
            aria-label={
              face ? t("{name}: taken. Take it again", { name }) : t("{name}: not taken", { name })
            }
            aria-current={(framed ? framed.id === face?.id : place === asked) ? "step" : undefined}
            disabled={!face}
            onClick={() => face && onRetake(face)}
          >
            {upTo(size * size).map((cell) => (
              <i
                key={cell}
                data-colour={(!face && cell === 4 && colour) || "empty"}
                style={{ background: cssColour(face?.stickers[cell]) }}
              />
            ))}
          </button>
        );
      })}
    </fieldset>
  );
}

interface StripsProps {
  size: Size;
  options: string[];
  onChoose(option: string): void;
}

/** Each option is two faces that meet, one above the other. */
export function Strips({ size, options, onChoose }: StripsProps) {
  const isLettered = useModel().settings.get("letters") !== "off";
  return (
    <fieldset
      class="scanner-strips"
      aria-label={t("Two faces that meet")}
      style={{ "--size": size }}
    >
      {options.map((option) => {
        const names = upTo(option.length).map((at) =>
          colourName(USUAL_SCHEME, colourAt(option, at)),
        );
        return (
          <button
            key={option}
            type="button"
            data-testid={`strip-${option}`}
            aria-label={names.map((name) => say(colourWord(name))).join(" ")}
            onClick={() => onChoose(option)}
          >
            {[names.slice(0, size * size), names.slice(size * size)].map((face, half) => (
              <span key={half}>
                {face.map((name, at) => (
                  <i key={at} data-colour={name} data-letter={isLettered ? letterOf(name) : ""} />
                ))}
              </span>
            ))}
          </button>
        );
      })}
    </fieldset>
  );
}
