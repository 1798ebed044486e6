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

export function keepPuzzleInAddress(model: Model): void {
  const { rules, editor, counting, player, link, raceSetup, unfinished } = model;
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
    if (editor.reading.peek()?.draft && counting.senders.peek() !== counting.measure.peek())
      nameMetric();
  }

  /** A link that names no metric is solved in the stored one, so the address has to gain it. */
  function nameMetric() {
    const withMoves = rules.toLink(editor.puzzle.peek(), player.given.peek());
    const coloured = rules.withExtras(withMoves, { colours: editor.scheme.peek() });
    const counted = rules.withMetric(coloured, counting.metric.peek());
    put("replaceState", new URL(linkWithSetup(rules, counted, raceSetup.peek()), location.href));
  }

  function write(link: string, chapter: symbol) {
    clearTimeout(retry);
    const address = new URL(link, location.href);
    const unchanged = link === written.link && chapter === written.chapter;
    if (unchanged || location.href === address.href) return;
    put(chapter === written.chapter ? "replaceState" : "pushState", address);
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

function put(how: "pushState" | "replaceState", address: URL): void {
  try {
    history[how](null, "", address);
  } catch {
    // Browsers refuse too many changes in a few seconds: Safari throws, Chromium ignores them.
  }
}
