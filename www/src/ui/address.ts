/**
 * Keeps the puzzle in the address, and the open sheet in the history, both ways.
 *
 * Back steps through puzzles, not strokes: each puzzle loaded gets a history entry, and so does
 * each run of edits after it. Undo is for the strokes.
 *
 * Compare is a place of its own, so going to it and leaving it get an entry each.
 *
 * A sheet gets an entry too, so Back closes it, keeping whatever was done there. Closing it any other
 * way leaves that entry spent: the next one takes its place, and Back and Forward pass over it.
 * Going back instead would take a moment, and could undo whatever came in that moment.
 */

import { batch, computed, effect } from "@preact/signals";
import type { Model } from "../model";
import { linkWithSetup, setupInLink, USUAL_SETUP } from "../model/compare/setup";
import { REVIEW } from "../model/practice/attempt";

/** A history entry's state. */
interface Place {
  sheet?: string;
  /** The fragment of the entry that a sheet was opened over. */
  over?: string;
  isUnderSheet?: boolean;
}

/** What a history entry stands for. */
interface Standing {
  link: string;
  chapter: symbol;
  isComparing?: boolean;
  sheet?: string;
}

const RETRY_MS = 1000;
/** An address that can be read out to a class. */
const COMPARE = "#compare";

export function keepPuzzleInAddress(model: Model): void {
  const { rules, editor, counting, link, list, raceSetup, sheet, unfinished } = model;
  const plain = computed(() =>
    rules.withExtras(link.value, { par: counting.par.value, list: list.linked.value }),
  );
  const wanted = computed<Standing>(() => ({
    link: linkWithSetup(rules, plain.value, raceSetup.value),
    isComparing: raceSetup.value !== undefined,
    chapter: editor.chapter.value,
    sheet: sheet.value,
  }));
  let written = wanted.peek();
  let here = entryNow();
  let retry: ReturnType<typeof setTimeout> | undefined;

  function read(beginsVisit: boolean) {
    if (location.hash === COMPARE)
      put("replaceState", {}, linkWithSetup(rules, plain.peek(), USUAL_SETUP));
    const arrived = entryNow();
    const setup = setupInLink(rules, arrived.hash);
    // Reading the puzzle again would empty the paste box, and add a step to Undo.
    const onlyChangesPlace =
      !beginsVisit &&
      Boolean(setup) !== Boolean(raceSetup.peek()) &&
      arrived.hash === linkWithSetup(rules, plain.peek(), setup);
    batch(() => {
      sheet.value = arrived.sheet;
      if (beginsVisit || !(onlyChangesPlace || (arrived.sheet && arrived.hash === here.hash)))
        unfinished.open(location.hash, beginsVisit);
      raceSetup.value = setup;
      written = wanted.peek();
    });
    const reading = onlyChangesPlace ? undefined : editor.reading.peek();
    // Back, Forward and a reload find the sheet as it was left.
    const opensReview = !history.state && reading?.solution && !reading.fault;
    // An entry that was brought back goes into the address like any other puzzle.
    if (reading?.draft && !location.hash) put("replaceState", history.state, written.link);
    else if (reading?.draft && !counting.areInUse(reading))
      put("replaceState", history.state, withRulesNamed(model));
    here = entryNow();
    if (opensReview) sheet.value = REVIEW;
  }

  function traverse() {
    clearTimeout(retry);
    const [left, arrived] = [here, entryNow()];
    const isBeneath = arrived.isUnderSheet && arrived.hash === left.over;
    if (isBeneath && left.sheet) {
      here = arrived;
      const isSame = left.hash === arrived.hash;
      written = isSame ? { ...written, sheet: undefined } : { link: "", chapter: Symbol("left") };
      sheet.value = undefined;
    } else if (isBeneath && isSpent(left)) {
      here = arrived;
      history.back();
    } else if (left.isUnderSheet && isSpent(arrived) && arrived.hash === left.hash) {
      here = arrived;
      history.forward();
    } else read(false);
  }

  function write(next: Standing) {
    clearTimeout(retry);
    const isSamePuzzle = next.link === written.link;
    if (isSamePuzzle && next.sheet === written.sheet) return;
    // The address may say more than the puzzle does, such as a solution.
    const address = isSamePuzzle ? location.href : next.link;
    const opensSheet = next.sheet && !written.sheet;
    const isElsewhere =
      next.chapter !== written.chapter || next.isComparing !== written.isComparing;
    const isNew = opensSheet || (!written.sheet && isElsewhere);
    const how = isNew && !isSpent(here) ? "pushState" : "replaceState";
    if (opensSheet && how === "pushState")
      put("replaceState", { isUnderSheet: true }, location.href);
    const over = opensSheet ? location.hash : written.sheet && here.over;
    if (put(how, { sheet: next.sheet, over }, address)) [written, here] = [next, entryNow()];
    else retry = setTimeout(write, RETRY_MS, next);
  }

  read(true);
  addEventListener("popstate", traverse);
  effect(() => write(wanted.value));
}

function entryNow(): Place & { hash: string } {
  return { ...history.state, hash: location.hash };
}

function isSpent({ sheet, over, hash }: Place & { hash: string }): boolean {
  return !sheet && over === hash;
}

/** A link that names no rule is solved under the stored ones, so the address has to gain them. */
function withRulesNamed({ rules, editor, counting, list, raceSetup }: Model): string {
  const withMoves = rules.toLink(editor.puzzle.peek(), editor.reading.peek()?.moves);
  const coloured = rules.withExtras(withMoves, { colours: editor.scheme.peek() });
  const counted = rules.withRules(coloured, counting.rules.peek());
  const listed = rules.withExtras(counted, { list: list.linked.peek() });
  return linkWithSetup(rules, listed, raceSetup.peek());
}

/** Returns whether it was done. */
function put(how: "pushState" | "replaceState", place: Place, link: string): boolean {
  const address = new URL(link, location.href);
  try {
    history[how](place, "", address);
  } catch {
    // Browsers refuse too many changes in a few seconds: Safari throws, Chromium ignores them.
  }
  return location.href === address.href && history.state?.sheet === place?.sheet;
}
