/**
 * Keeps the puzzle that is being entered by hand, for a visit that has no link.
 *
 * It is kept from the first edit until it is solved, or replaced by Scramble, Reset or Clear. A link or a
 * pasted puzzle only sets it aside. Every later release must read what is stored:
 *
 *     fewest.entry = {"version":1,"link":"#cube?state=…"}      link is "" when there is none
 */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Editor } from "../editor";
import type { Store } from "../settings";
import type { Solver } from "../solver";

const KEY = "fewest.entry";
const VERSION = 1;

export class Unfinished {
  /** Its link. */
  private readonly kept = signal("");
  /** Whether the puzzle on show came from a link or a text, and so must not take its place. */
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
      if (solver.search.value && editor.link.peek() === this.kept.peek()) this.discard();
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
    const wasOnShow = before.link === kept;
    if (now.loads !== before.loads) {
      this.visiting.value = this.opening || this.editor.reading.value !== undefined;
      if (wasOnShow && !this.visiting.value && now.kind === before.kind) this.discard();
    } else if (now.kind === before.kind && now.link !== before.link) {
      const isByHand = now.entry.draft !== before.entry.draft && now.entry.played.length === 0;
      const isSameKind = kept.split("?")[0] === now.link.split("?")[0];
      const hasRoom = !kept || (isSameKind && !this.visiting.value);
      const { start, goal } = this.editor.puzzle.value;
      if (wasOnShow || (isByHand && hasRoom)) this.keep(`${start}` === `${goal}` ? "" : now.link);
    }
  }

  private keep(link: string): void {
    this.kept.value = link;
    this.visiting.value = false;
    this.store.set(KEY, JSON.stringify({ version: VERSION, link }));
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
