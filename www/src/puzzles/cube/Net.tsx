import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../../messages";
import { FACES, type Face, isCentre, placeOf, sizeOf, stickersOn } from "../../model/faces";
import {
  beginsDrag,
  followDrag,
  headingOf,
  isVirtualClick,
  type Point,
  pointsAlong,
  preventFling,
} from "../drag";
import { arrowStep } from "../keys";
import { besideOnNet, NET } from "./layout";
import { Sticker, type StickersProps } from "./Sticker";
import "./Net.css";

interface Props extends StickersProps {
  /** All the calls of one drag share a `stroke`. */
  onPaint(sticker: number, stroke: symbol): void;
  /** A centre was pressed. Centres never move, so they stand for their colour and take no paint. */
  onPick(face: Face): void;
}

/** Well under the smallest sticker's width. */
const STROKE_GAP_PX = 8;

/** The unfolded cube. It is one tab stop: arrows move about it, and Enter or Space paints. */
export function Net({ onPaint, onPick, ...look }: Props) {
  const size = sizeOf(look.stickers);
  const net = useRef<HTMLFieldSetElement>(null);
  const tabStop = useSignal(0);
  /** What the last pointer to go down has turned out to be doing. */
  const gesture = useRef<"tap" | "stroke" | "scroll">("stroke");

  function press(sticker: number, stroke: symbol) {
    if (isCentre(sticker, size)) onPick(placeOf(sticker).face);
    else onPaint(sticker, stroke);
  }

  function beginStroke(event: PointerEvent, first: number) {
    if (!beginsDrag(event)) return;
    const stroke = Symbol("stroke");
    let last: Point = { x: event.clientX, y: event.clientY };
    // A finger or a pen may mean to scroll, so it paints only once it has gone sideways.
    gesture.current = event.pointerType === "mouse" ? "stroke" : "tap";
    if (gesture.current === "stroke") press(first, stroke);
    followDrag(event, {
      move({ at, by, moved }) {
        const heading = gesture.current === "tap" && headingOf(by);
        if (heading) gesture.current = heading === "sideways" ? "stroke" : "scroll";
        if (heading === "sideways") press(first, stroke);
        if (!moved || gesture.current !== "stroke") return;
        for (const sticker of new Set(pointsAlong(last, at, STROKE_GAP_PX).map(stickerAt))) {
          if (sticker !== undefined && !isCentre(sticker, size)) onPaint(sticker, stroke);
        }
        last = at;
      },
    });
  }

  /** The browser knows a tap from a touch that only stops the page scrolling. */
  function click(event: MouseEvent, sticker: number) {
    if (gesture.current !== "stroke" || isVirtualClick(event)) press(sticker, Symbol("stroke"));
  }

  function moveFocus(event: KeyboardEvent, from: number) {
    const step = arrowStep(event);
    if (!step) return;
    event.preventDefault();
    const to = besideOnNet(from, step, size) ?? from;
    net.current?.querySelector<HTMLElement>(`[data-sticker="${to}"]`)?.focus();
  }

  return (
    <fieldset
      class="net"
      style={{ "--size": size }}
      ref={net}
      aria-label={t("Cube net. Arrow keys move, Enter paints.")}
    >
      {FACES.map((face) => (
        <div
          key={face}
          class="net-face"
          onTouchMove={(event) => gesture.current === "stroke" && preventFling(event)}
          style={{ gridArea: `${NET[face][0] + 1} / ${NET[face][1] + 1}` }}
        >
          {stickersOn(face, size).map((sticker) => (
            <Sticker
              key={sticker}
              sticker={sticker}
              look={look}
              data-testid={`sticker-${sticker}`}
              data-sticker={sticker}
              tabIndex={sticker === tabStop.value ? 0 : -1}
              onPointerDown={(event) => beginStroke(event, sticker)}
              onClick={(event) => click(event, sticker)}
              onKeyDown={(event) => moveFocus(event, sticker)}
              onFocus={() => {
                tabStop.value = sticker;
              }}
            />
          ))}
        </div>
      ))}
    </fieldset>
  );
}

function stickerAt({ x, y }: Point): number | undefined {
  const sticker = document.elementFromPoint(x, y)?.getAttribute("data-sticker");
  return sticker ? Number(sticker) : undefined;
}
