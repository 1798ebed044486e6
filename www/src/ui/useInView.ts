import { useLayoutEffect, useRef } from "preact/hooks";
import { useModel } from "../controls/context";

/** Scrolls no further than it takes to show what matches `selector`. */
export function reveal(selector: string): void {
  document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

/** Keeps the puzzle in view when it plays, and with it an answer that was asked for. */
export function useInView(): void {
  const { player, solves } = useModel();
  const [isPlaying, hasMoves] = [player.playing.value, player.moves.value.length > 0];
  const isAwaited = useRef(false);

  useLayoutEffect(() => {
    if (isPlaying) reveal(".stage");
  }, [isPlaying]);
  useLayoutEffect(() => {
    isAwaited.current = solves.value > 0;
    if (isAwaited.current) scrollTo({ top: 0 });
  }, [solves.value]);
  useLayoutEffect(() => {
    if (!hasMoves || !isAwaited.current) return;
    isAwaited.current = false;
    reveal(".moves");
  });
}
