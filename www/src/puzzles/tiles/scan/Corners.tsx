import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { PhotoCanvas } from "../../../controls/PhotoCanvas";
import type { Quad } from "../../../engine/messages";
import { phrase, say, t } from "../../../messages";
import { beginsDrag, followDrag, type Point, preventFling } from "../../drag";
import { arrowStep } from "../../keys";
import { placeOf } from "../grid";
import { type Corner, edgeOf, isConvex, seenAt } from "./outline";
import type { Fit } from "./scanSoFar";

interface Props {
  picture: ImageData;
  fit: Fit;
  onOutline(outline: Quad): void;
  /** A cell was pressed. */
  onCell?(cell: number): void;
}

const NAMES = [
  phrase("Top left corner"),
  phrase("Top right corner"),
  phrase("Bottom right corner"),
  phrase("Bottom left corner"),
];

/** How far an arrow key moves a corner on the screen, alone and with Shift. */
const [KEY_PX, SHIFT_PX] = [2, 16];

/** A picture under a grid whose four corners can be dragged. */
export function Corners({ picture, fit, onOutline, onCell }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const dragged = useSignal<Quad | undefined>(undefined);
  const outline = dragged.value ?? fit.outline;
  const { width, height } = picture;
  const [rows, cols] = fit.size;

  /** Nothing where the sides would cross. */
  function moved(corner: number, by: Point): Quad | undefined {
    const scale = width / (box.current?.clientWidth || width);
    const [x, y] = fit.outline[corner] as Corner;
    const within = (place: number, most: number) => Math.min(Math.max(place, 0), most);
    const to: Corner = [within(x + by.x * scale, width), within(y + by.y * scale, height)];
    const next = fit.outline.with(corner, to) as Quad;
    return isConvex(next) ? next : undefined;
  }

  function beginDrag(event: PointerEvent, corner: number) {
    if (!beginsDrag(event)) return;
    followDrag(event, {
      move({ by }) {
        dragged.value = moved(corner, by) ?? dragged.value;
      },
      drop: () => dragged.value && onOutline(dragged.value),
      end() {
        dragged.value = undefined;
      },
    });
  }

  function moveByKey(event: KeyboardEvent, corner: number) {
    const step = arrowStep(event);
    if (!step) return;
    event.preventDefault();
    const far = event.shiftKey ? SHIFT_PX : KEY_PX;
    const next = moved(corner, { x: step.cols * far, y: step.rows * far });
    if (next) onOutline(next);
  }

  function cornersOf(cell: number): Corner[] {
    const { row, col } = placeOf({ cols }, cell);
    return edgeOf({ width: 1, height: 1 }).map(([right, down]) =>
      seenAt(outline, (col + right) / cols, (row + down) / rows),
    );
  }

  return (
    <div class="sheet-puzzle">
      <div class="corners" ref={box} style={{ "--aspect": `${width / height}` }}>
        <PhotoCanvas pixels={picture} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <path class="corners-shade" d={`M${edgeOf(picture).join(" ")}zM${outline.join(" ")}z`} />
          <g>
            {Array.from({ length: rows * cols }, (_, cell) => (
              // biome-ignore lint/a11y/noStaticElementInteractions: the list beside the picture does this for the keyboard
              <polygon
                key={cell}
                points={cornersOf(cell).join(" ")}
                data-testid={`photo-cell-${cell}`}
                data-blank={cell === fit.blank || undefined}
                onClick={() => onCell?.(cell)}
              />
            ))}
            {fit.blank !== undefined && (
              <path class="corners-gap" d={crossOver(cornersOf(fit.blank))} />
            )}
          </g>
        </svg>
        {NAMES.map((name, corner) => {
          const [x, y] = outline[corner] as Corner;
          return (
            <button
              key={name.source}
              type="button"
              data-testid={`corner-${corner}`}
              aria-label={t("{corner}. Drag it, or use the arrow keys.", { corner: say(name) })}
              style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
              onPointerDown={(event) => beginDrag(event, corner)}
              onTouchMove={preventFling}
              onKeyDown={(event) => moveByKey(event, corner)}
            />
          );
        })}
      </div>
    </div>
  );
}

function crossOver([a, b, c, d]: Corner[]): string {
  return `M${a} ${c}M${b} ${d}`;
}
