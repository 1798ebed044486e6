/** Which moves the puzzle allows and how they count: as its link says, or else as the settings do. */

import { batch, computed, signal } from "@preact/signals";
import type { Kind, Metric, MoveRules } from "../engine/messages";
import type { Rules } from "../engine/rules";
import { type Phrase, phrase, say } from "../messages";
import { allowed } from "./allowed";
import type { Entry } from "./change";
import type { Claims } from "./claims";
import type { Editor } from "./editor";
import type { SourcedReading } from "./reading";
import { keyOf, type NamedRules, namedBy } from "./rulebook";
import type { Settings, Values } from "./settings";
import type { Measure } from "./traits";

export class Counting {
  /** A link's rules last through edits, until another puzzle is loaded or another rule chosen. */
  private readonly linked = signal<Partial<Record<Kind, NamedRules>>>({});
  /** The link's rules at each undo step that has been left. */
  private linkedAt = new WeakMap<Entry, NamedRules | undefined>();
  private readonly own = computed(() => this.linked.value[this.editor.kind.value] ?? {});

  /** Whether this kind of puzzle can have a move set and free U turns. */
  readonly takesTurnRules = computed(() =>
    this.crate.methods(this.editor.puzzle.value).some((fit) => fit.takes_turn_rules),
  );

  readonly usual = computed(() => this.editor.traits.value.counting.measures[0]);
  readonly measure = computed(() => {
    const { setting } = this.editor.traits.value.counting;
    return this.measureOf(this.own.value.metric ?? this.settings.get(setting));
  });
  readonly metric = computed(() => this.measure.value.metric);
  /** The only turns allowed, if not all are. */
  readonly only = computed(() => {
    const text = this.takesTurnRules.value && (this.own.value.only ?? this.settings.get("only"));
    return text ? allowed(() => this.crate.moveSet(text)) : undefined;
  });
  readonly auf = computed(
    () => this.takesTurnRules.value && (this.own.value.auf ?? this.settings.get("auf")),
  );

  /** With the puzzle, all that decides an answer. */
  readonly rules = computed<MoveRules>(() => ({
    metric: this.metric.value,
    moves: this.only.value,
    auf: this.auf.value,
  }));
  /** Names them, in a record and in a search's key. */
  readonly key = computed(() => keyOf(this.rules.value));

  readonly hasTurnRules = computed(() => this.only.value !== undefined || this.auf.value);
  /** Whether every rule is at its default. */
  readonly isUsual = computed(() => this.key.value === this.usual.value.metric);
  /** For what always counts in the usual metric, to say so while other rules are in use. */
  readonly usualAside = computed(() => (this.isUsual.value ? undefined : this.usual.value));

  /** A challenge stands only while its own rules are in use. */
  readonly par = computed(() => {
    const par = this.claims.par.value;
    return par && this.areInUse(par) ? par.length : undefined;
  });

  constructor(
    private readonly crate: Rules,
    private readonly editor: Editor,
    private readonly settings: Settings,
    private readonly claims: Claims,
  ) {
    editor.onChange(({ cause, before }) => {
      const held = this.linked.value[before.entry.draft.kind];
      this.linkedAt.set(before.entry, held);
      if (cause === "undo" || cause === "redo") this.hold(this.linkedAt.get(editor.entry.value));
      if (cause === "import") this.hold(editor.reading.value && this.heldBy(editor.reading.value));
      // Scramble, Reset and Clear keep a move set and free U turns, as they keep the goal.
      if (cause === "replace" || cause === "discard")
        this.hold(this.own.value.only || this.own.value.auf ? this.own.value : undefined);
    });
  }

  choose(metric: Metric): void {
    const { setting } = this.editor.traits.value.counting;
    this.chooseRule("metric", () =>
      this.settings.set(setting, this.measureOf(metric).metric as Values[typeof setting]),
    );
  }

  /** With none, every turn is allowed. */
  allowOnly(moves = ""): void {
    this.chooseRule("only", () => this.settings.set("only", moves));
  }

  setAuf(auf: boolean): void {
    this.chooseRule("auf", () => this.settings.set("auf", auf));
  }

  /** Puts every rule of this kind of puzzle at its default. */
  reset(): void {
    batch(() => {
      this.choose(this.usual.value.metric);
      if (!this.takesTurnRules.value) return;
      this.allowOnly();
      this.setAuf(false);
    });
  }

  /** Gives the puzzle on show rules of its own, as a link does. The settings stay as they are. */
  hold(rules: NamedRules | undefined): void {
    this.linked.value = { ...this.linked.value, [this.editor.kind.value]: rules };
  }

  /** What a sender leaves unnamed is at its default. */
  rulesOf({ metric, only, auf }: NamedRules): MoveRules {
    // A record may be damaged.
    const moves = only ? allowed(() => this.crate.moveSet(`${only}`)) : undefined;
    return { metric: this.measureOf(metric).metric, moves, auf: auf === true };
  }

  areInUse(named: NamedRules): boolean {
    return keyOf(this.rulesOf(named)) === this.key.value;
  }

  /** "21 quarter turns". They are plain moves while no other measure is in sight. */
  count(count: number, measure = this.measure.value): Phrase {
    const isPlain = this.measure.value === this.usual.value && measure === this.usual.value;
    return isPlain ? countOfMoves(count) : measure.count(count);
  }

  inWords(count: number, measure = this.measure.value): string {
    return say(this.count(count, measure));
  }

  /** A sender who names no metric counts in the usual one. */
  measureOf(metric: Metric | null | undefined): Measure {
    const { measures } = this.editor.traits.value.counting;
    return measures.find((measure) => measure.metric === metric) ?? measures[0];
  }

  /** A link that names one rule, or a par, has named them all. A solution may need any turn. */
  private heldBy(reading: SourcedReading): NamedRules | undefined {
    const { metric, only, auf } = namedBy(reading);
    const turns = { only: only ?? "", auf: auf ?? false };
    if (reading.par || metric || only || auf)
      return { ...turns, metric: this.measureOf(metric).metric };
    return reading.moves.length > 0 || reading.solution ? turns : undefined;
  }

  private chooseRule(rule: keyof NamedRules, store: () => void): void {
    this.linkedAt = new WeakMap();
    batch(() => {
      this.hold({ ...this.own.value, [rule]: undefined });
      store();
    });
  }
}

export function countOfMoves(count: number): Phrase {
  return phrase("{count, plural, one {# move} other {# moves}}", { count });
}
