/** Follows a solution. Playing, stepping and scrubbing all move one cursor; the position is derived. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Draft, Move } from "../engine/messages";
import type { Rules } from "../engine/rules";
import type { Model } from ".";
import { draftOf } from "./answers";
import type { Change } from "./change";
import type { Route } from "./records";
import { shortestOf, solvesUnder } from "./replay";
import { isSameScheme, type Scheme } from "./scheme";

interface Following extends Route {
  playing?: boolean;
  lastStep?: Step;
}

/** A single move of the cursor, which views can animate. */
export interface Step {
  move: Move;
  undone: boolean;
}

type Parts = Pick<Model, "editor" | "claims" | "counting" | "solver" | "settings" | "records">;

const NO_MOVES: readonly Move[] = [];

export class Player {
  private readonly state = signal<{ key: string; route?: Following } | undefined>(undefined);

  /** Tied to its puzzle, so that no moves are ever applied to another. */
  private readonly following = computed(() => {
    const state = this.state.value;
    return state?.key === this.parts.solver.key.value ? state.route : undefined;
  });

  readonly cursor = computed(() => this.following.value?.cursor ?? 0);
  readonly playing = computed(() => this.following.value?.playing ?? false);
  readonly lastStep = computed(() => this.following.value?.lastStep);
  readonly isChosen = computed(() => this.following.value?.isChosen ?? false);

  /** The moves that the puzzle's link or text came with, while the rules allow them. */
  readonly given = computed<readonly Move[]>(() => {
    const { editor, claims, counting } = this.parts;
    const moves = editor.solvable.value && claims.given.value?.moves;
    return moves && this.rules.counted(editor.puzzle.value, moves, counting.rules.value)
      ? moves
      : NO_MOVES;
  });

  /** A sender's solution is shown until a shorter one is known. */
  private readonly best = computed(() => {
    const { editor, counting, solver } = this.parts;
    const [found, given] = [solver.moves.value, this.given.value];
    if (found.length === 0 || given.length === 0) return found.length > 0 ? found : given;
    const best = shortestOf(this.rules, editor.puzzle.value, counting.rules.value, [given, found]);
    return best?.moves ?? found;
  });

  /** The best solution, until the user sets out on one: from then on it is never swapped. */
  readonly moves = computed<readonly Move[]>(() => {
    const following = this.following.value;
    const underWay = following && (following.cursor > 0 || following.playing || following.isChosen);
    return underWay ? following.moves : this.best.value;
  });

  readonly length = computed(() => this.lengthOf(this.parts.editor.puzzle.value, this.moves.value));

  /** Where the moves that count begin and end. Any before or after are free U turns. */
  readonly counted = computed(() => {
    const { editor, counting } = this.parts;
    const moves = this.moves.value;
    return (
      this.rules.counted(editor.puzzle.value, moves, counting.rules.value) ??
      ([0, moves.length] as const)
    );
  });

  /** The search's answer: the moves on show if they are as short, as a row of its list is. */
  readonly answer = computed<readonly Move[]>(() => {
    const { search, moves } = this.parts.solver;
    const subject = search.value;
    if (!subject) return NO_MOVES;
    const candidates = [this.moves.value, moves.value];
    return (
      shortestOf(this.rules, draftOf(subject), subject.rules, candidates)?.moves ?? moves.value
    );
  });

  /** The length of a shorter solution than the one being followed. `restart` takes it. */
  readonly shorter = computed(() => {
    const length = this.lengthOf(this.parts.editor.puzzle.value, this.parts.solver.moves.value);
    return length > 0 && length < this.length.value ? length : undefined;
  });

  /** How many moves are still to be made. */
  readonly left = computed(() => {
    const [[from, to], cursor] = [this.counted.value, this.cursor.value];
    const rest = this.moves.value.slice(Math.max(from, cursor), to);
    const start = cursor > from ? this.position.value : this.parts.editor.puzzle.value;
    return this.rules.length(start, rest, { ...this.parts.counting.rules.value, auf: false });
  });

  /** A way from the position reached that has fewer moves than are left: back to the best solution, and along it. */
  readonly shortcut = computed(() => {
    if (this.shorter.value === undefined) return undefined;
    const [found, position] = [this.parts.solver.moves.value, this.position.value];
    const made = this.moves.value.slice(0, this.cursor.value);
    const astray = made.findIndex((move, at) => move !== found[at]);
    const shared = astray < 0 ? made.length : astray;
    const fork = this.rules.after(this.parts.editor.puzzle.value, made.slice(0, shared));
    const back = this.rules.inverse(fork, made.slice(shared));
    const [first, ...rest] = found.slice(shared);
    const moves =
      first === undefined ? back : [...this.rules.withMove(position, back, first), ...rest];
    // A U turn that is free at the start is not free here, and may not be allowed.
    const [puzzle, rules, route] = [
      this.parts.editor.puzzle.value,
      this.parts.counting.rules.value,
      [...made, ...moves],
    ];
    if (!this.rules.counted(puzzle, route, rules)) return undefined;
    const length = rules.auf
      ? this.left.value - this.length.value + this.lengthOf(puzzle, route)
      : this.lengthOf(position, moves);
    return length < this.left.value ? { moves, length } : undefined;
  });

  /** The puzzle after the moves made so far: what the page draws. */
  readonly position = computed<Draft>(() => {
    const [puzzle, cursor] = [this.parts.editor.puzzle.value, this.cursor.value];
    return cursor === 0 ? puzzle : this.rules.after(puzzle, this.moves.value.slice(0, cursor));
  });

  /** Whether the moves made have brought the puzzle to its goal. */
  readonly hasArrived = computed(
    () => this.cursor.value > 0 && this.rules.isAtGoal(this.position.value),
  );

  /** The colours of that position. A slice turn changes which is on top. */
  readonly scheme = computed<Scheme>(() => {
    const { puzzle, scheme: first } = this.parts.editor;
    const made = this.moves.value.slice(0, this.cursor.value);
    const scheme = this.rules.coloursAfter(puzzle.value, made, first.value);
    return isSameScheme(scheme, first.value) ? first.value : scheme;
  });

  /** What these moves leave of an impossible puzzle, as it is then held. */
  readonly nearest = computed(() => {
    if (!this.parts.solver.search.value?.nearest) return undefined;
    return this.rules.nearest(this.parts.editor.puzzle.value, this.moves.value) ?? undefined;
  });

  readonly millisecondsAMove = computed(
    () => this.parts.editor.traits.value.millisecondsAMove / this.parts.settings.get("speed"),
  );

  constructor(
    private readonly rules: Rules,
    private readonly parts: Parts,
  ) {
    // The place is read on arrival alone, so that another tab never moves it under the user.
    parts.editor.onChange((change) => this.heed(change));
    parts.solver.key.subscribe((key) => {
      if (key !== this.state.peek()?.key) untracked(() => this.arrive());
    });
    effect(() => {
      if (!this.playing.value) return;
      const timer = setInterval(() => this.advance(), this.millisecondsAMove.value);
      return () => clearInterval(timer);
    });
  }

  /** Plays from the cursor, or from the start if it is at the end. */
  play(): void {
    if (this.cursor.value < this.moves.value.length) this.advance();
    else this.moveTo(0, true);
  }

  /** Settles on a solution, so that even its first step does not change under the user. */
  choose(moves = this.moves.value, cursor = 0): void {
    this.follow({ moves, cursor, isChosen: true });
  }

  takeShortcut(): void {
    const [shortcut, cursor] = [this.shortcut.value, this.cursor.value];
    if (shortcut) this.choose([...this.moves.value.slice(0, cursor), ...shortcut.moves], cursor);
  }

  pause(): void {
    if (this.playing.value) this.seek(this.cursor.value);
  }

  step(by: 1 | -1): void {
    this.seek(this.cursor.value + by);
  }

  seek(cursor: number): void {
    this.moveTo(cursor, false);
  }

  /** Goes back to the start, and to the best solution known. So does Guide me. */
  restart(): void {
    this.follow(undefined);
  }

  /** Only a sender's moves may lead anywhere but to the goal. */
  isSound({ moves, cursor }: Route): boolean {
    const { puzzle, nearest } = this.parts.editor;
    const isGiven = JSON.stringify(moves) === JSON.stringify(this.given.value);
    const leadsWell =
      isGiven ||
      solvesUnder(
        this.rules,
        nearest.value?.draft ?? puzzle.value,
        this.parts.counting.rules.value,
        moves,
      );
    return leadsWell && Number.isInteger(cursor) && cursor >= 0 && cursor <= moves.length;
  }

  /** As the search counts it. */
  private lengthOf(start: Draft, moves: readonly Move[]): number {
    return this.rules.length(start, moves, this.parts.counting.rules.value);
  }

  private advance(): void {
    this.moveTo(this.cursor.value + 1, true);
  }

  private moveTo(wanted: number, playing: boolean): void {
    const [moves, from] = [this.moves.value, this.cursor.value];
    const cursor = Math.min(Math.max(wanted, 0), moves.length);
    const move = Math.abs(cursor - from) === 1 ? moves[Math.min(cursor, from)] : undefined;
    this.follow({
      moves,
      cursor,
      isChosen: this.isChosen.value,
      playing: playing && cursor < moves.length,
      lastStep: move === undefined ? undefined : { move, undone: cursor < from },
    });
  }

  private follow(route: Following | undefined): void {
    const { editor, counting, solver, records } = this.parts;
    this.state.value = { key: solver.key.value, route };
    // Playing is too quick to write down, and ends in a step that is.
    if (route?.playing) return;
    const { routes } = records.peek(editor.puzzle.value);
    const guided = routes?.[counting.key.value]?.guided;
    const kept = route && {
      moves: route.moves,
      cursor: route.cursor,
      isChosen: route.isChosen,
      guided,
    };
    if (kept || routes)
      records.change(editor.puzzle.value, { routes: { ...routes, [counting.key.value]: kept } });
  }

  /** A position that has just been made is shown as it was made, even if it was once left part-way. */
  private heed({ cause, before }: Change): void {
    const { draft, played } = this.parts.editor.entry.value;
    const isReturn = cause === "undo" || cause === "redo" || cause === "switch";
    const isRecolouring = draft === before.entry.draft && played === before.entry.played;
    if (cause === "import") this.arrive();
    else if (!isReturn && !isRecolouring) this.restart();
  }

  private arrive(): void {
    const { editor, counting, solver, records } = this.parts;
    const kept = records.peek(editor.puzzle.value).routes?.[counting.key.value];
    const isSound = kept && this.isSound(kept);
    // A puzzle that was played to its end would open looking solved.
    const isOver = isSound && kept.cursor === kept.moves.length;
    const route = isOver ? { ...kept, cursor: 0 } : kept;
    this.state.value = { key: solver.key.value, route: isSound ? route : undefined };
  }
}
