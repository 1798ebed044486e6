/** How stickers are drawn on this device. Sentences and links still use the six usual names. */

import { colourAt, IGNORED, sizeOf, stickersOf, UNKNOWN } from "../../../model/faces";
import { colourName, type Scheme, USUAL_SCHEME } from "../../../model/scheme";
import type { Settings } from "../../../model/settings";
import { letterOf } from "./letters";

/** Six `#rrggbb`, for the names of `USUAL_SCHEME` in its order. */
export type Shades = readonly string[];

/** The hues stay near the usual ones, but the lightnesses are spread: blue, red, green, orange, yellow, white. */
const COLOUR_BLIND: Shades = ["#ffffff", "#8f1402", "#009e8e", "#ffee33", "#f08c00", "#1446e6"];

/** Nothing for the usual palette, which is in the page's tokens and follows light and dark. */
export function shadesOf(settings: Settings): Shades | undefined {
  const palette = settings.get("palette");
  if (palette === "usual") return undefined;
  return palette === "own" ? settings.get("ownShades").split(" ") : COLOUR_BLIND;
}

export function setOwnShade(settings: Settings, name: string, shade: string): void {
  const shades = settings.get("ownShades").split(" ");
  settings.set("ownShades", shades.with(USUAL_SCHEME.indexOf(name), shade).join(" "));
}

/** Black or white, whichever has more contrast on `shade`. That is at least 4.5:1. */
export function inkOn(shade: string): string {
  const light = (at: number) => {
    const level = Number.parseInt(shade.slice(at, at + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5) > 0.179 ? "#000000" : "#ffffff";
}

/** The letter for each sticker's colour, if letters are wanted. */
export function lettersOn(
  stickers: string,
  scheme: Scheme,
  settings: Settings,
): string[] | undefined {
  if (settings.get("letters") === "off") return undefined;
  return stickersOf(sizeOf(stickers))
    .map((sticker) => colourAt(stickers, sticker))
    .map((colour) =>
      colour === UNKNOWN || colour === IGNORED ? "" : letterOf(colourName(scheme, colour)),
    );
}
