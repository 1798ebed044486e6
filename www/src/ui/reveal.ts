/** Scrolls no further than it takes to show `element`. On a phone, the answer begins at the foot of the screen. */
export function reveal(element: Element | null | undefined): void {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  element?.scrollIntoView({ block: "nearest", behavior: isStill ? "instant" : "smooth" });
}
