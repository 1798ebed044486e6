/**
 * Keeps the puzzle that is being entered by hand, for a visit that has no link.
 *
 * It is kept from the first edit until it is solved, or replaced by Scramble, Reset or Clear. A link or a
 * pasted puzzle only sets it aside.
 */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Kind } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import type { Change, Editor, Entry } from "../editor";
import type { Solver } from "../solver";
import type { Store } from "../store";
import { storedLink, storeLink } from "./stored";

export class Unfinished {
  /** The entry's link, or "" if there is none. */
  private readonly kept = signal("");
  private readonly keptKind = computed(() => this.rules.fromLink(this.kept.value).draft?.kind);
  /** Whether each undo step so far shown came from a link or a text, or from edits to one. Those never take the entry's place. */
  private readonly isImported = new WeakMap<Entry, boolean>();
  private readonly showsImported = signal(false);
  /** The undo steps that hold work by hand. Undo and Redo make an entry of no other, such as a Scramble. */
  private readonly handmade = new WeakSet<Entry>();

  /** The kind of the entry, while another puzzle has taken its place on the page. */
  readonly aside = computed<Kind | undefined>(() => {
    const isAside = this.showsImported.value && this.kept.value !== this.editor.link.value;
    return isAside ? this.keptKind.value : undefined;
  });

  constructor(
    private readonly rules: Rules,
    private readonly store: Store,
    private readonly editor: Editor,
    solver: Solver,
  ) {
    this.kept.value = storedLink(store);
    this.markShown(false);
    editor.onChange((change) => this.follow(change));
    effect(() => {
      const isSolved = solver.search.value?.answer?.length !== undefined;
      if (isSolved && editor.link.peek() === this.kept.peek()) untracked(() => this.discard());
    });
  }

  /** Opens the address's fragment. A visit that begins with none gets the entry back. */
  open(fragment: string, beginsVisit = false): void {
    const kept = this.kept.value;
    const link = beginsVisit && fragment.length <= 1 ? kept : fragment;
    this.editor.openLink(link);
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

  private follow({ cause, before }: Change): void {
    const { entry, link } = this.editor;
    const kept = this.kept.value;
    this.markShown(
      {
        import: link.value !== kept,
        replace: false,
        edit: this.showsImported.value,
        // Undoing the first import of a kind leads to a step that was never on show.
        retrace: this.isImported.get(entry.value) ?? this.showsImported.value,
        switch: this.isImported.get(entry.value) ?? false,
      }[cause],
    );
    if (cause === "replace" && before.link === kept) this.discard();
    if (cause === "edit" && link.value !== before.link) this.afterEdit(before);
    if (cause === "retrace" && link.value !== before.link) this.afterRetrace(before);
    if (link.value === this.kept.value) this.handmade.add(entry.value);
  }

  /** An edit by hand begins an entry, or takes the place of one of its own kind. */
  private afterEdit(before: Change["before"]): void {
    const isOwn = !this.showsImported.value;
    const hasRoom = !this.kept.value || (isOwn && this.keptKind.value === this.editor.kind.value);
    const isByHand = this.isByHand(before.entry);
    if (isByHand) this.handmade.add(this.editor.entry.value);
    if (hasRoom && isByHand) {
      // Undoing this edit then changes the entry, and does not set it aside.
      this.isImported.set(before.entry, false);
      // A pasted puzzle that is being corrected is the user's work too.
      if (!isOwn) this.handmade.add(before.entry);
      this.keepShown();
    } else if (isOwn && before.link === this.kept.value) this.keepShown();
  }

  /** Undo and Redo follow the entry, and bring one back, but push none out. */
  private afterRetrace(before: Change["before"]): void {
    if (this.showsImported.value) return;
    const kept = this.kept.value;
    if (kept && before.link !== kept) return;
    if (this.handmade.has(this.editor.entry.value)) this.keepShown();
    else if (kept) this.discard();
  }

  /** Whether the step on show differs from `before` by painting or arranging, and not by moves. */
  private isByHand(before: Entry): boolean {
    const { draft, played } = this.editor.entry.value;
    return draft !== before.draft && played.length === 0;
  }

  private markShown(isImported: boolean): void {
    this.isImported.set(this.editor.entry.value, isImported);
    this.showsImported.value = isImported;
  }

  private keepShown(): void {
    this.keep(this.rules.isAtGoal(this.editor.puzzle.value) ? "" : this.editor.link.value);
  }

  private keep(link: string): void {
    // Another tab may have stored a newer entry, which is not this one's to discard.
    if (link || storedLink(this.store) === this.kept.value) storeLink(this.store, link);
    this.kept.value = link;
    if (link) this.handmade.add(this.editor.entry.value);
    this.markShown(false);
  }
}
