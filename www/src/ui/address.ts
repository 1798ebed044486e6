/**
 * Keeps the puzzle in the address, both ways.
 *
 * Back steps through puzzles, not strokes: each puzzle loaded gets a history entry, and so does
 * each run of edits after it. Undo is for the strokes.
 */

import { computed, effect } from "@preact/signals";
import type { Model } from "../model";
import { linkWithSetup, setupInLink } from "../model/compare/setup";

const RETRY_MS = 1000;

export function keepPuzzleInAddress({ rules, editor, link, raceSetup, unfinished }: Model): void {
  const fragment = computed(() => linkWithSetup(rules, link.value, raceSetup.value));
  /** The chapter and link that the current history entry stands for. */
  let written = { chapter: editor.chapter.peek(), link: fragment.peek() };
  let reading = false;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function read(beginsVisit: boolean) {
    clearTimeout(retry);
    reading = true;
    unfinished.open(location.hash, beginsVisit);
    raceSetup.value = setupInLink(rules, location.hash);
    reading = false;
    written = { chapter: editor.chapter.peek(), link: fragment.peek() };
  }

  function write(link: string, chapter: symbol) {
    clearTimeout(retry);
    const address = new URL(link, location.href);
    const unchanged = link === written.link && chapter === written.chapter;
    if (unchanged || location.href === address.href) return;
    try {
      history[chapter === written.chapter ? "replaceState" : "pushState"](null, "", address);
    } catch {
      // Browsers refuse too many changes in a few seconds: Safari throws, Chromium ignores them.
    }
    if (location.href === address.href) written = { chapter, link };
    else retry = setTimeout(write, RETRY_MS, link, chapter);
  }

  read(true);
  // An entry that was brought back goes into the address like any other puzzle.
  if (!location.hash && editor.reading.peek()?.draft)
    history.replaceState(null, "", new URL(written.link, location.href));
  window.addEventListener("hashchange", () => read(false));
  effect(() => {
    const [link, chapter] = [fragment.value, editor.chapter.value];
    if (!reading) write(link, chapter);
  });
}
