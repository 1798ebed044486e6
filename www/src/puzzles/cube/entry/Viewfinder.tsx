import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { PhotoCanvas } from "../../../controls/PhotoCanvas";
import { askScanner } from "../../../engine/scanner";
import { t } from "../../../messages";
import type { Size } from "../../../model/faces";
import { beginsDrag, followDrag, preventFling } from "../../drag";
import { arrowStep } from "../../keys";
import { Found } from "./Found";
import { cssColour, type Frame, outlineOf } from "./frame";
import type { View } from "./scanSoFar";
import "./Viewfinder.css";

interface Props {
  size: Size;
  source: MediaStream | ImageData;
  /** Holds the element that plays a stream. */
  video: RefObject<HTMLVideoElement | null>;
  /** The photo, or the stream's latest frame, and what was found in that. */
  picture?: ImageData;
  view?: View;
  frame: Frame;
  showsFrame: boolean;
  onMove(frame: Frame): void;
}

/** The frame's colours are read once it has rested this long. */
const PREVIEW_MS = 40;
const A_KEY = 0.01;

/** A camera or a photo under a frame that can be dragged. A dot in each cell shows the colour read there. */
export function Viewfinder(props: Props) {
  const { size, source, video, picture, view, frame, showsFrame, onMove } = props;
  const box = useRef<HTMLDivElement>(null);
  const filmed = useSignal(4 / 3);
  const colours = useSignal<number[][]>([]);
  const photo = source instanceof ImageData ? source : undefined;
  const aspect = photo ? photo.width / photo.height : filmed.value;
  // A camera that faces its user is shown as a mirror, or the cube would move against the hand.
  const mirrored =
    source instanceof MediaStream &&
    source.getVideoTracks()[0]?.getSettings().facingMode !== "environment";

  useLayoutEffect(() => {
    if (source instanceof MediaStream && video.current) video.current.srcObject = source;
  }, [source]);

  useEffect(() => {
    if (!picture || !showsFrame) return;
    const timer = setTimeout(async () => {
      const asked = { picture, layers: size, outline: outlineOf(frame, picture) };
      colours.value = await askScanner("readFrame", asked).catch(() => []);
    }, PREVIEW_MS);
    return () => clearTimeout(timer);
  }, [picture, frame, showsFrame]);

  function move(right: number, down: number) {
    const within = (share: number) => Math.min(1, Math.max(0, share));
    onMove({
      ...frame,
      x: within(frame.x + (mirrored ? -right : right)),
      y: within(frame.y + down),
    });
  }

  function beginDrag(event: PointerEvent) {
    if (!beginsDrag(event) || !box.current) return;
    const { clientWidth, clientHeight } = box.current;
    followDrag(event, { move: ({ by }) => move(by.x / clientWidth, by.y / clientHeight) });
  }

  function moveByKey(event: KeyboardEvent) {
    const step = arrowStep(event);
    if (!step) return;
    event.preventDefault();
    move(step.cols * A_KEY, step.rows * A_KEY);
  }

  return (
    <div class="viewfinder">
      <div
        class="viewfinder-picture"
        ref={box}
        style={{ "--aspect": `${aspect}` }}
        data-mirrored={mirrored || undefined}
      >
        {photo ? (
          <PhotoCanvas pixels={photo} />
        ) : (
          <video
            ref={video}
            autoplay
            muted
            playsInline
            aria-label={t("What the camera sees")}
            onResize={({ currentTarget }) => {
              filmed.value = currentTarget.videoWidth / currentTarget.videoHeight || filmed.value;
            }}
          />
        )}
        {view && <Found view={view} size={size} />}
        <button
          type="button"
          class="viewfinder-frame"
          data-testid="frame"
          data-idle={!showsFrame || undefined}
          data-reading={colours.value.length > 0 || undefined}
          aria-label={t("The frame. Drag it, or use the arrow keys.")}
          style={{
            "--size": size,
            left: `${100 * frame.x}%`,
            top: `${100 * frame.y}%`,
            width: `${(100 * frame.side) / Math.max(1, aspect)}%`,
            rotate: `${frame.degrees}deg`,
          }}
          onPointerDown={beginDrag}
          onTouchMove={preventFling}
          onKeyDown={moveByKey}
        >
          {Array.from({ length: size * size }, (_, cell) => (
            <span key={cell} style={{ color: cssColour(colours.value[cell]) }} />
          ))}
        </button>
      </div>
    </div>
  );
}
