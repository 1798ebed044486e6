/** How the puzzle's moves are counted: as its link says, or else as the settings do. */

import { batch, computed, signal } from "@preact/signals";
import type { Kind, Metric } from "../engine/messages";
import { type Phrase, phrase, say } from "../messages";
import type { Claims } from "./claims";
import type { Editor, Entry } from "./editor";
import type { Settings, Values } from "./settings";
import type { Measure } from "./traits";

export class Counting {
  /** A link's metric lasts through edits, until another puzzle is loaded or another metric chosen. */
  private readonly linked = signal<Partial<Record<Kind, Metric | null>>>({});
  /** The link's metric at each undo step that has been left. */
  private linkedAt = new WeakMap<Entry, Metric | null | undefined>();

  readonly usual = computed(() => this.editor.traits.value.counting.measures[0]);
  readonly measure = computed(() => {
    const { setting } = this.editor.traits.value.counting;
    return this.measureOf(this.linked.value[this.editor.kind.value] ?? this.settings.get(setting));
  });
  readonly metric = computed(() => this.measure.value.metric);
  readonly isUsual = computed(() => this.measure.value === this.usual.value);
  /** For what always counts in the usual metric, to say so while another is in use. */
  readonly usualAside = computed(() => (this.isUsual.value ? undefined : this.usual.value));

  /** A challenge stands only while its own metric is in use. */
  readonly par = computed(() => {
    const par = this.claims.par.value;
    return par && this.measureOf(par.metric) === this.measure.value ? par.length : undefined;
  });

  constructor(
    private readonly editor: Editor,
    private readonly settings: Settings,
    private readonly claims: Claims,
  ) {
    editor.onChange(({ cause, before }) => {
      this.linkedAt.set(before.entry, this.linked.value[before.entry.draft.kind]);
      if (cause === "undo" || cause === "redo") this.link(this.linkedAt.get(editor.entry.value));
      if (cause !== "import" && cause !== "replace" && cause !== "discard") return;
      const { metric, par } = editor.reading.value ?? {};
      // A challenge that names no metric was set in the usual one.
      this.link(par ? this.measureOf(metric).metric : metric);
    });
  }

  choose(metric: Metric): void {
    const { setting } = this.editor.traits.value.counting;
    this.linkedAt = new WeakMap();
    batch(() => {
      this.link(null);
      this.settings.set(setting, this.measureOf(metric).metric as Values[typeof setting]);
    });
  }

  /** "21 quarter turns". They are plain moves while no other measure is in sight. */
  count(count: number, measure = this.measure.value): Phrase {
    const isPlain = this.isUsual.value && measure === this.usual.value;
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

  private link(metric: Metric | null | undefined): void {
    this.linked.value = { ...this.linked.value, [this.editor.kind.value]: metric };
  }
}

export function countOfMoves(count: number): Phrase {
  return phrase("{count, plural, one {# move} other {# moves}}", { count });
}
