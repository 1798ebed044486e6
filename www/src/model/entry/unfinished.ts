/**
 * Keeps every puzzle that is being entered by hand, until it is solved or discarded.
 *
 * An entry is known by its link. An edit puts the new link in the place of the old, or adds it if the
 * old is not kept. So no edit can overwrite another puzzle, or what another tab has since made of this one.
 */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Draft } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import type { Change, Entry } from "../change";
import type { Editor } from "../editor";
import { type Scheme, USUAL_SCHEME } from "../scheme";
import type { Solver } from "../solver";
import type { Store } from "../store";
import { type KeptEntry, storedEntries, storeEntries } from "./stored";

export interface OpenedEntry extends KeptEntry {
  draft: Draft;
  scheme: Scheme;
  /** It has gaps, so it was begun on purpose. */
  isPartial: boolean;
}

/** No more work than a slip of the finger: two stickers, or one swap. */
const SLIGHT_WORK = 2;
/** Past this, the one with the least work goes. */
const MOST_ENTRIES = 20;

export class Unfinished {
  private readonly writes = signal(0);
  /** The work in each undo step that has been an entry. */
  private readonly work = new WeakMap<Entry, number>();

  /** Those that no kind of puzzle has on its stage, the most worth going back to first. */
  readonly aside = computed<readonly OpenedEntry[]>(() => {
    [this.writes.value, this.store.changes.value];
    return this.byWorth().filter(({ link }) => !this.editor.links.value.includes(link));
  });

  constructor(
    private readonly rules: Rules,
    private readonly store: Store,
    private readonly editor: Editor,
    solver: Solver,
  ) {
    editor.onChange((change) => this.follow(change));
    effect(() => {
      const link = editor.link.value;
      if (solver.hasSolution.value) untracked(() => this.discard(link));
    });
  }

  /** Opens the address's fragment. A visit that begins with none gets each kind's entry back. */
  open(fragment: string, beginsVisit = false): void {
    if (!beginsVisit || fragment.length > 1) {
      this.editor.openLink(fragment);
      return;
    }
    const entries = this.byWorth();
    const firstOfKind = entries.filter(
      (entry) => entry === entries.find(({ draft }) => draft.kind === entry.draft.kind),
    );
    for (const { link } of firstOfKind.toReversed()) this.editor.openLink(link);
  }

  discard(link: string): void {
    this.replace(link, undefined);
  }

  private follow({ cause, before }: Change): void {
    const step = this.editor.entry.value;
    const all = this.opened();
    const kept = all.find(({ link }) => link === before.link);
    if (kept) this.work.set(before.entry, kept.work);
    // By the next change, another tab may have taken this one further.
    const found = all.find(({ link }) => link === this.editor.link.value);
    if (found) this.work.set(step, found.work);

    if (cause === "edit" || cause === "enter") {
      const gain = step.played.length === 0 ? workBetween(before.entry.draft, step.draft) : 0;
      if (!kept && gain === 0) return;
      this.work.set(step, Math.max((this.work.get(before.entry) ?? 0) + gain, found?.work ?? 0));
      // One touch in a forgotten tab must not hide what another tab has since made of the entry.
      const isStale = cause === "edit" && !kept && this.work.has(before.entry);
      this.keepShown(cause === "edit" ? before.link : undefined, isStale);
    } else if (cause === "undo" || cause === "redo") {
      // Across an edit the entry goes along. Across another puzzle's arrival it stays.
      const { isEdit } = cause === "undo" ? before.entry : step;
      this.keepShown(isEdit ? before.link : undefined);
    } else if (kept && (cause === "discard" || (cause === "replace" && isSlip(kept)))) {
      this.discard(before.link);
    }
  }

  private keepShown(inPlaceOf: string | undefined, asOldest = false): void {
    const { entry, link, puzzle } = this.editor;
    const work = this.work.get(entry.value);
    const isEntry = work !== undefined && !this.rules.isAtGoal(puzzle.value);
    this.replace(inPlaceOf, isEntry ? { link: link.value, work } : undefined, asOldest);
  }

  private replace(old: string | undefined, next: KeptEntry | undefined, asOldest = false): void {
    const all = this.opened().map(({ link, work }) => ({ link, work }));
    const others = all.filter(({ link }) => link !== old && link !== next?.link);
    if (!next && others.length === all.length) return;
    const [least] = others.toSorted((one, other) => one.work - other.work);
    const staying = others.filter((entry) => others.length < MOST_ENTRIES || entry !== least);
    storeEntries(
      this.store,
      next ? staying.toSpliced(asOldest ? 0 : staying.length, 0, next) : others,
    );
    this.writes.value = this.writes.peek() + 1;
  }

  /** The latest first, but those with slight work after the rest, and slips last. */
  private byWorth(): OpenedEntry[] {
    const rank = (entry: OpenedEntry) => Number(entry.work <= SLIGHT_WORK) + Number(isSlip(entry));
    return this.opened()
      .reverse()
      .sort((one, other) => rank(one) - rank(other));
  }

  /** Another release may have spelt a link another way. */
  private opened(): OpenedEntry[] {
    return storedEntries(this.store).flatMap(({ link, work }) => {
      const { draft, colours, fault } = this.rules.fromLink(link);
      if (!draft) return [];
      const scheme = colours ?? this.rules.extrasIn(link).colours ?? USUAL_SCHEME;
      const spelt = this.rules.withExtras(this.rules.toLink(draft), { colours: scheme });
      return [{ link: spelt, work, draft, scheme, isPartial: Boolean(fault?.incomplete) }];
    });
  }
}

function isSlip({ work, isPartial }: OpenedEntry): boolean {
  return work <= SLIGHT_WORK && !isPartial;
}

/** A goal counts one, since a whole one is picked with a press. */
function workBetween(before: Draft, after: Draft): number {
  const changed = [...after.start].filter((cell, at) => cell !== before.start[at]).length;
  return changed + Number(`${after.goal}` !== `${before.goal}`);
}
