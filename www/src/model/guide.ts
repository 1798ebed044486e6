/** How far a real puzzle has got in Guide me. Watching or scrubbing a solution, in any tab, does not move it. */

import { effect, untracked } from "@preact/signals";
import type { Move } from "../engine/messages";
import type { Model } from ".";
import type { Guided } from "./records";

type Parts = Pick<Model, "editor" | "counting" | "solver" | "records" | "sheet" | "player">;

/** The name of Guide me's sheet. */
export const GUIDE = "follow";

export class Guide {
  constructor(private readonly parts: Parts) {
    effect(() => {
      const [isOpen] = [parts.sheet.value === GUIDE, parts.solver.key.value];
      untracked(() => (isOpen ? this.resume() : this.forgetIfOver()));
    });
    // Two tabs guide one real puzzle, so that neither overwrites the other's step.
    parts.records.changesElsewhere.subscribe(() => untracked(() => this.catchUp()));
  }

  /** Nothing until a move has been made. */
  get place(): Guided | undefined {
    const { editor, counting, records, player } = this.parts;
    const place = records.peek(editor.puzzle.value).routes?.[counting.key.value]?.guided;
    return place && player.isSound(place) ? place : undefined;
  }

  /** Shows the puzzle as it is in the hand. */
  resume(): void {
    const [{ player }, place] = [this.parts, this.place];
    if (place) player.choose(place.moves, place.cursor);
    else if (player.cursor.value > 0 || player.playing.value) player.seek(0);
  }

  seek(cursor: number): void {
    this.parts.player.seek(cursor);
    this.keep();
  }

  /** Takes back Start again. */
  returnTo({ moves, cursor }: Guided): void {
    this.parts.player.choose(moves, cursor);
    this.keep();
  }

  takeShortcut(): void {
    this.parts.player.takeShortcut();
    this.keep();
  }

  /** `slip` is the wrong moves made since the step on show. */
  keep(slip: readonly Move[] = []): void {
    const { moves, cursor } = this.parts.player;
    const hasMoved = cursor.value > 0 || slip.length > 0;
    this.write(hasMoved ? { moves: moves.value, cursor: cursor.value, slip } : undefined);
  }

  private catchUp(): void {
    const { sheet, player } = this.parts;
    const place = sheet.value === GUIDE && this.place;
    if (!place) return;
    if (place.cursor !== player.cursor.value || `${place.moves}` !== `${player.moves.value}`)
      this.resume();
  }

  private forgetIfOver(): void {
    const place = this.place;
    if (place && place.cursor === place.moves.length && !place.slip?.length) this.write(undefined);
  }

  private write(guided: Guided | undefined): void {
    const { editor, counting, records, player } = this.parts;
    const [puzzle, key] = [editor.puzzle.value, counting.key.value];
    const { routes } = records.peek(puzzle);
    const route = routes?.[key] ?? { moves: player.moves.value, cursor: player.cursor.value };
    records.change(puzzle, { routes: { ...routes, [key]: { ...route, guided } } });
  }
}
