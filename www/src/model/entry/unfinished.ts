/**
 * Keeps the puzzle that is being entered by hand, for a visit that has no link.
 *
 * It is kept from the first edit until it is solved, or replaced by Scramble, Reset or Clear. A link or a
 * pasted puzzle only sets it aside. Every later release must read what is stored:
 *
 *     fewest.entry = {"version":1,"link":"#cube?state=…"}      link is "" when there is none
 */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Editor, Entry } from "../editor";
import type { Store } from "../settings";
import type { Solver } from "../solver";

const KEY = "fewest.entry";
const VERSION = 1;

export class Unfinished {
  /** Its link. */
  private readonly kept = signal("");
  /** Whether each undo step came from a link or a text, or from edits to one, and so must not take its place. */
  private readonly isVisit = new WeakMap<Entry, boolean>();
  /** The same, for the step on show. */
  private readonly visiting = signal(false);
  private opening = false;

  /** The kind of the entry, while another puzzle has taken its place on the page. */
  readonly aside = computed(() => {
    const kept = this.kept.value;
    if (!kept || !this.visiting.value || kept === this.editor.link.value) return undefined;
    return kept.startsWith("#cube") ? "cube" : "board";
  });

  constructor(
    private readonly store: Store,
    private readonly editor: Editor,
    solver: Solver,
  ) {
    this.kept.value = linkIn(store.get(KEY));
    let before = this.moment();
    effect(() => {
      const now = this.moment();
      untracked(() => this.follow(before, now));
      before = now;
    });
    effect(() => {
      const isSolved = solver.search.value?.answer?.length !== undefined;
      if (isSolved && editor.link.peek() === this.kept.peek()) untracked(() => this.discard());
    });
  }

  /** Opens the address's fragment. A visit that begins with none gets the entry back. */
  open(fragment: string, beginsVisit = false): void {
    const kept = this.kept.value;
    const link = beginsVisit && fragment.length <= 1 ? kept : fragment;
    this.opening = true;
    this.editor.openLink(link);
    this.opening = false;
    // Another release may have spelt the link another way.
    if (kept && link === kept)
      this.keep(this.editor.reading.value?.draft ? this.editor.link.value : "");
  }

  resume(): void {
    this.open(this.kept.value);
  }

  discard(): void {
    this.keep("");
  }

  private moment() {
    const { link, loads, kind, entry } = this.editor;
    return { link: link.value, loads: loads.value, kind: kind.value, entry: entry.value };
  }

  private follow(before: Moment, now: Moment): void {
    const kept = this.kept.value;
    const wasOnShow = before.link === kept && now.kind === before.kind;
    const isLoad = now.loads !== before.loads;
    const isFromOutside = this.opening || this.editor.reading.value !== undefined;
    const isVisit = isLoad
      ? isFromOutside && now.link !== kept
      : (this.isVisit.get(now.entry) ?? (now.kind === before.kind && this.visiting.value));
    const isNewStep = !this.isVisit.has(now.entry);
    this.mark(now.entry, isVisit);
    if (isLoad) {
      if (wasOnShow && !isFromOutside) this.discard();
    } else if (now.kind === before.kind && now.link !== before.link) {
      const isByHand = now.entry.draft !== before.entry.draft && now.entry.played.length === 0;
      const isSameKind = kept.split("?")[0] === now.link.split("?")[0];
      // Undo and Redo bring an entry back, but push none out.
      const hasRoom = isNewStep ? !kept || (isSameKind && !isVisit) : !kept && !isVisit;
      const isAdopted = isByHand && hasRoom;
      if (isAdopted && isNewStep) this.isVisit.set(before.entry, false);
      const { start, goal } = this.editor.puzzle.value;
      if (isAdopted || (wasOnShow && !isVisit)) this.keep(`${start}` === `${goal}` ? "" : now.link);
    }
  }

  private mark(entry: Entry, isVisit: boolean): void {
    this.isVisit.set(entry, isVisit);
    this.visiting.value = isVisit;
  }

  private keep(link: string): void {
    // Another tab may have stored a newer entry, which is not this one's to discard.
    if (link || linkIn(this.store.get(KEY)) === this.kept.value)
      this.store.set(KEY, JSON.stringify({ version: VERSION, link }));
    this.kept.value = link;
    this.mark(this.editor.entry.value, false);
  }
}

type Moment = ReturnType<Unfinished["moment"]>;

function linkIn(stored: string | null): string {
  try {
    const { version, link } = JSON.parse(stored ?? "{}");
    return version === VERSION && typeof link === "string" ? link : "";
  } catch {
    return "";
  }
}
