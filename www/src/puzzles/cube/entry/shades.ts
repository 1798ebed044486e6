import { useSignalEffect } from "@preact/signals";
import { USUAL_SCHEME } from "../../../model/scheme";
import type { Settings } from "../../../model/settings";
import { inkOn, shadesOf } from "./look";

/** Overrides the colour tokens on the root, where every view of the cube finds them. */
export function useShades(settings: Settings): void {
  useSignalEffect(() => {
    const shades = shadesOf(settings);
    const { style } = document.documentElement;
    USUAL_SCHEME.forEach((name, at) => {
      const shade = shades?.[at] ?? "";
      style.setProperty(`--${name}`, shade);
      style.setProperty(`--on-${name}`, shade && inkOn(shade));
    });
  });
}
