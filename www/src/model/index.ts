/**
 * The page's whole state, with no DOM. Each part reads only those before it:
 *
 *     records  what is kept of each puzzle visited
 *     editor   the puzzle as entered, and its undo
 *     pictures the picture on its tiles
 *     claims   the par or the solution that it came with
 *     counting the metric, the move set and free U turns: its link's, or the settings'
 *     solver   the search for that puzzle
 *     tables   the tiers that the search can use
 *     player   a cursor in the solution, and the position there
 *     guide    how far a real puzzle has got
 *     summary  what the page says of all that
 *
 * What needs several of them is here.
 */

import { batch, computed, signal } from "@preact/signals";
import type { SearchOptions } from "../engine";
import type { Draft, Move, Nearest, Notation } from "../engine/messages";
import type { Rules } from "../engine/rules";
import { allowed } from "./allowed";
import { KeptAnswers } from "./answers";
import { carryAcrossGoals } from "./belongings";
import { Claims } from "./claims";
import { KorfTables, type Supplies } from "./compare/korf";
import { type Repertoire, suited } from "./compare/methods";
import type { Setup } from "./compare/setup";
import { Counting } from "./counting";
import { Editor } from "./editor";
import { Unfinished } from "./entry/unfinished";
import { Guide } from "./guide";
import { Pictures } from "./pictures";
import { Player } from "./player";
import { Attempt, PRACTICE } from "./practice/attempt";
import { Distances } from "./practice/distances";
import { WaitingText } from "./reader";
import { Records } from "./records";
import { USUAL_SCHEME } from "./scheme";
import { Scrambles } from "./scrambles";
import { Settings } from "./settings";
import { type Recalls, Solver, type Solves } from "./solver";
import type { Store } from "./store";
import { Summary } from "./summary";
import { type KeepsTables, Tables } from "./tables";
import type { TraitsByKind } from "./traits";
import { WantedList } from "./wantedList";

export class Model {
  readonly settings: Settings;
  readonly records: Records;
  /** The name of the sheet that covers the page. It is a place in the history, so Back closes it. */
  readonly sheet = signal<string | undefined>(undefined);
  readonly editor: Editor;
  readonly waitingText: WaitingText;
  readonly pictures: Pictures;
  readonly claims: Claims;
  readonly counting: Counting;
  readonly list: WantedList;
  readonly solver: Solver;
  readonly tables: Tables;
  readonly player: Player;
  readonly guide: Guide;
  readonly korf: KorfTables;
  /** Set while the Compare view is open. */
  readonly raceSetup = signal<Setup | undefined>(undefined);
  readonly unfinished: Unfinished;
  readonly scrambles: Scrambles;
  /** Counts presses of Solve, after which views show the start and not the goal. */
  readonly solves = signal(0);
  /** The search that the keys now being typed have taken the page away from. */
  private typedOver?: string;
  private readonly kept: KeptAnswers;
  private measured?: Distances;

  readonly summary: Summary = new Summary(this);
  readonly report = this.summary.report;
  readonly focus = this.summary.focus;

  /** The puzzle with all its rules, as the address and Share have it. */
  readonly link = computed(() =>
    this.rules.withRules(this.editor.link.value, this.counting.rules.value),
  );

  readonly repertoire = computed<Repertoire>(() => ({
    methods: this.rules.methods(this.editor.puzzle.value),
    usualEntrants: this.editor.traits.value.usualEntrants,
  }));

  /** What the settings ask of a search. */
  readonly options = computed<SearchOptions>(() => ({
    threads: this.settings.get("threads") || undefined,
    time_limit: this.settings.get("timeLimit") || undefined,
    ...suited(this.repertoire.value, {
      method: this.settings.get("method"),
      heuristic: this.settings.get("heuristic"),
      metric:
        this.counting.measure.value === this.counting.usual.value
          ? undefined
          : this.counting.metric.value,
      moves: this.counting.only.value,
      auf: this.counting.auf.value,
      all: this.list.all.value,
      within: this.list.within.value,
      weight: this.settings.get("weight"),
      memoryCap: this.settings.get("memoryCap"),
    }),
  }));

  readonly notation = computed<Notation>(() => {
    const { scheme, isTurned } = this.editor.entry.value;
    // A scramble may leave a cube held like the colour net by chance.
    return this.editor.traits.value.notation(this.settings, isTurned ? USUAL_SCHEME : scheme);
  });

  /** The moves being followed, in that notation. */
  readonly writtenMoves = computed(() =>
    this.rules.writeMoves(this.editor.puzzle.value, this.player.moves.value, this.notation.value),
  );

  constructor(
    readonly rules: Rules,
    readonly engine: Solves & Recalls & Supplies & KeepsTables,
    store: Store,
    puzzles: TraitsByKind,
  ) {
    this.settings = new Settings(store);
    this.records = new Records(rules, store);
    this.editor = new Editor(rules, puzzles);
    this.waitingText = new WaitingText(this.editor);
    this.pictures = new Pictures(rules, store, this.editor);
    this.claims = new Claims(rules, this.editor, this.records);
    this.counting = new Counting(rules, this.editor, this.settings, this.claims);
    this.list = new WantedList(this.editor, this.settings);
    carryAcrossGoals(rules, this.editor, this.records);
    this.kept = new KeptAnswers(rules, this.records);
    this.korf = new KorfTables(engine, rules.solvedCube());
    this.solver = new Solver(
      {
        solve: (...asked) => this.korf.solve(...asked),
        recall: (...asked) => engine.recall(...asked),
      },
      this.editor,
      this.counting,
      this.kept,
      store.changes,
    );
    const sample = computed(() => {
      const puzzle = this.editor.puzzle.value;
      return this.editor.isOdd.value ? rules.atGoal(puzzle) : this.usual(puzzle);
    });
    this.tables = new Tables(engine, this.solver, sample, this.options);
    this.player = new Player(rules, this);
    this.guide = new Guide(this);
    this.unfinished = new Unfinished(rules, store, this.editor, this.solver);
    this.scrambles = new Scrambles(rules, engine, this.editor, this.records);
  }

  /** Needs the reader. */
  get distances(): Distances {
    this.measured ??= new Distances(this.rules, this.engine, () => this.options.value.threads);
    return this.measured;
  }

  /** Solves the puzzle, unless it is being solved or has a fault. An impossible one has a `nearest`. */
  solve(nearest?: Nearest): void {
    this.editor.endTyping();
    this.typedOver = undefined;
    if (this.solver.working.value || this.editor.unread.value) return;
    batch(() => {
      this.editor.submitted.value = this.editor.entry.value;
      const completion = this.summary.completion.value;
      if (completion) this.editor.edit({ draft: completion, played: [] });
      // Whoever is part-way through Guide me has turned a real puzzle.
      if (this.guide.place) this.guide.resume();
      else this.player.restart();
      if (nearest || !this.editor.fault.value) this.solves.value++;
    });
    void this.solver.solve({ ...this.options.value, tables: this.tables.cap.value }, nearest);
  }

  /** Solves from where wrong moves have led. Taking them back and going on is the answer to beat. */
  solveAfter(slip: readonly Move[]): void {
    const { editor, counting, player, rules } = this;
    const back = rules.inverse(player.position.value, slip);
    const moves = [...back, ...player.moves.value.slice(player.cursor.value)];
    this.play(slip);
    const nearest = editor.nearest.value;
    this.kept.keep(
      { puzzle: editor.puzzle.value, rules: counting.rules.value, nearest },
      { moves },
    );
    this.solve(nearest);
  }

  /** Takes the search on show up from its bounds, under the settings as they now are, but with no time limit. */
  keepGoing(): void {
    const tables = this.tables.cap.value;
    void this.solver.solve({ ...this.options.value, tables, time_limit: Infinity });
  }

  /** Reads the paste box. A slip of the keys does not cost a running search: it goes on once the slip is mended. */
  readText(text: string, isTyped: boolean): void {
    const { solver, editor } = this;
    const left = solver.key.value;
    if (!isTyped) this.typedOver = undefined;
    else if (solver.working.value) this.typedOver = left;
    editor.readText(text, isTyped, isTyped && this.typedOver === left);
    const isBack = this.typedOver !== left && this.typedOver === solver.key.value;
    if (!isBack || solver.working.value) return;
    if (solver.search.value?.answer?.stopped_by === "interrupt") void solver.resume({});
  }

  /** Changes the position on show, which may be part-way through a solution. */
  edit(change: (shown: Draft) => Draft, group?: symbol): void {
    const shown = this.player.position.value;
    const draft = change(shown);
    const scheme = this.player.scheme.value;
    if (draft !== shown) this.editor.edit({ draft, played: [], scheme }, group);
  }

  /** Makes moves by hand from the position on show. Moves that the rules refuse are ignored. */
  play(moves: readonly Move[]): void {
    const shown = this.player.position.value;
    if (!allowed(() => this.rules.after(shown, moves))) return;
    const { draft, played } =
      this.player.cursor.value === 0 ? this.editor.entry.value : { draft: shown, played: [] };
    this.editor.edit({ draft, played: [...played, ...moves], scheme: this.player.scheme.value });
  }

  /** Moves made on the page's own puzzle. On a challenge they take it, and leave the puzzle as it was sent. */
  slide(moves: readonly Move[]): void {
    if (this.counting.par.value === undefined || this.player.cursor.value > 0) {
      this.play(moves);
      return;
    }
    const game = Attempt.keptIn(this.records, this.rules, this.editor.puzzle.value);
    if (game.solved.value) game.restart();
    // A game that is under way is somewhere else, where these moves mean nothing.
    if (game.moves.value.length === 0) for (const move of moves) game.make(move);
    this.sheet.value = PRACTICE;
  }

  /** A random start that the allowed moves can solve. A goal that is not a real position gives way to the usual one. */
  scramble(): void {
    const [puzzle, only] = [this.editor.puzzle.value, this.counting.only.value];
    const from = (aim: Draft) =>
      only ? this.rules.scrambleWithin(aim, only) : this.rules.scramble(aim);
    const draft = allowed(() => from(puzzle)) ?? from(this.usual(puzzle));
    this.editor.loadStart(draft);
    void this.scrambles.find();
  }

  /** Puts the puzzle at its goal, in the usual colours. */
  reset(): void {
    const solved = this.rules.atGoal(this.editor.puzzle.value);
    this.editor.load(this.rules.check(solved) ? this.usual(solved) : solved, { cause: "discard" });
  }

  private usual(draft: Draft): Draft {
    return this.editor.traits.value.solved(this.rules, draft);
  }
}
