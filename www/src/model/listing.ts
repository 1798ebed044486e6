/** A search's solutions as rows: measured, sorted and written. */

import type { Draft, Move, MoveRules, Notation } from "../engine/messages";
import type { Rules } from "../engine/rules";
import { csvText } from "./csv";
import type { Values } from "./settings";
import { withFreeTurns } from "./steps";

export interface Row {
  moves: readonly Move[];
  length: number;
  /** How hard the moves that count are to turn. A board has none. */
  effort: number | null;
}

/** For one puzzle under one set of rules. The list comes again whole as it grows, so each row is measured once. */
export class Listing {
  private readonly measured = new Map<string, Row>();

  constructor(
    private readonly rules: Rules,
    private readonly start: Draft,
    private readonly under: MoveRules,
  ) {}

  /** Rows that tie stay in the order that they came in. */
  rows(solutions: readonly (readonly Move[])[], order: Values["listOrder"]): Row[] {
    const byEase = (one: Row, other: Row) => (one.effort ?? 0) - (other.effort ?? 0);
    return solutions
      .map((moves) => this.rowOf(moves))
      .sort((one, other) => (order === "ease" && byEase(one, other)) || one.length - other.length);
  }

  words(moves: readonly Move[], notation: Notation): string[] {
    const words = this.rules.moveWords(this.start, moves, notation);
    return withFreeTurns(words, this.counted(moves));
  }

  text(moves: readonly Move[], notation: Notation): string {
    const hasFreeTurns = this.under.auf && notation === "faces";
    return hasFreeTurns
      ? this.words(moves, notation).join(" ")
      : this.rules.writeMoves(this.start, moves, notation);
  }

  csv(rows: readonly Row[], notation: Notation): string {
    const columns = rows.some(({ effort }) => effort !== null) ? 3 : 2;
    const cells = rows.map(({ moves, length, effort }) => [
      this.text(moves, notation),
      length,
      effort,
    ]);
    return csvText([["moves", "length", "effort"], ...cells].map((row) => row.slice(0, columns)));
  }

  private counted(moves: readonly Move[]): readonly [number, number] {
    return (
      (this.under.auf && this.rules.counted(this.start, moves, this.under)) || [0, moves.length]
    );
  }

  private rowOf(moves: readonly Move[]): Row {
    const key = moves.join();
    const row = this.measured.get(key) ?? {
      moves,
      length: this.rules.length(this.start, moves, this.under),
      effort: this.rules.effort(moves.slice(...this.counted(moves))),
    };
    this.measured.set(key, row);
    return row;
  }
}
