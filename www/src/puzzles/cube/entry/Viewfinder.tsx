import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../messages";
import { beginsDrag, followDrag, preventFling } from "../../drag";
import { arrowStep } from "../../keys";
import { coloursIn, cssColour, type Frame, type Rgb } from "./frame";
import "./Viewfinder.css";

interface Props {
  source: MediaStream | ImageBitmap;
  /** Holds the element that plays a stream. */
  video: RefObject<HTMLVideoElement | null>;
  frame: Frame;
  onMove(frame: Frame): void;
}

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const PREVIEW_MS = 250;
const A_KEY = 0.01;

/** A camera or a photo under a frame that can be dragged. A dot in each cell shows the colour read there. */
export function Viewfinder({ source, video, frame, onMove }: Props) {
  const picture = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const filmed = useSignal(4 / 3);
  const colours = useSignal<Rgb[]>([]);
  const photo = source instanceof ImageBitmap ? source : undefined;
  const aspect = photo ? photo.width / photo.height : filmed.value;
  // A camera that faces its user is shown as a mirror, or the cube would move against the hand.
  const mirrored =
    source instanceof MediaStream &&
    source.getVideoTracks()[0]?.getSettings().facingMode !== "environment";

  useLayoutEffect(() => {
    if (source instanceof ImageBitmap) canvas.current?.getContext("2d")?.drawImage(source, 0, 0);
    else if (video.current) video.current.srcObject = source;
  }, [source]);

  useEffect(() => {
    const preview = () => {
      const shown = photo ?? video.current;
      colours.value = shown ? coloursIn(shown, frame) : [];
    };
    preview();
    const timer = photo ? undefined : setInterval(preview, PREVIEW_MS);
    return () => clearInterval(timer);
  }, [source, frame]);

  function move(right: number, down: number) {
    const within = (share: number) => Math.min(1, Math.max(0, share));
    onMove({
      ...frame,
      x: within(frame.x + (mirrored ? -right : right)),
      y: within(frame.y + down),
    });
  }

  function beginDrag(event: PointerEvent) {
    if (!beginsDrag(event) || !picture.current) return;
    const { clientWidth, clientHeight } = picture.current;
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
        ref={picture}
        style={{ "--aspect": `${aspect}` }}
        data-mirrored={mirrored || undefined}
      >
        {photo ? (
          <canvas
            ref={canvas}
            width={photo.width}
            height={photo.height}
            role="img"
            aria-label={t("Your photo")}
          />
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
        <button
          type="button"
          class="viewfinder-frame"
          data-testid="frame"
          data-reading={colours.value.length > 0 || undefined}
          aria-label={t("The frame. Drag it, or use the arrow keys.")}
          style={{
            left: `${100 * frame.x}%`,
            top: `${100 * frame.y}%`,
            width: `${(100 * frame.side) / Math.max(1, aspect)}%`,
            rotate: `${frame.degrees}deg`,
          }}
          onPointerDown={beginDrag}
          onTouchMove={preventFling}
          onKeyDown={moveByKey}
        >
          {CELLS.map((cell) => (
            <span key={cell} style={{ color: cssColour(colours.value[cell]) }} />
          ))}
        </button>
      </div>
    </div>
  );
}
