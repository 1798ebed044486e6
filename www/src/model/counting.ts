/** How the puzzle's moves are counted: as its link says, or else as the settings do. */

import { batch, computed, signal } from "@preact/signals";
import type { Kind, Metric } from "../engine/messages";
import type { Editor } from "./editor";
import type { Settings, Values } from "./settings";
import type { Measure } from "./traits";
import { countOf } from "./words";

export class Counting {
  /** A link's metric lasts through edits, until another puzzle is loaded or another metric chosen. */
  private readonly linked = signal<Partial<Record<Kind, Metric | null>>>({});

  readonly usual = computed(() => this.editor.traits.value.counting.measures[0]);
  readonly measure = computed(() => {
    const { setting } = this.editor.traits.value.counting;
    return this.measureOf(this.linked.value[this.editor.kind.value] ?? this.settings.get(setting));
  });
  readonly metric = computed(() => this.measure.value.metric);
  readonly isUsual = computed(() => this.measure.value === this.usual.value);
  /** "face turn", for what always counts in the usual metric to say so while another is in use. */
  readonly usualUnit = computed(() => (this.isUsual.value ? undefined : this.usual.value.unit));

  /** What the par and the moves that came with the puzzle are counted in, whatever is chosen here. */
  readonly senders = computed(() => this.measureOf(this.editor.reading.value?.metric));

  /** A challenge stands only while its own metric is in use. */
  readonly par = computed(() =>
    this.senders.value === this.measure.value ? this.editor.reading.value?.par : undefined,
  );

  constructor(
    private readonly editor: Editor,
    private readonly settings: Settings,
  ) {
    editor.onChange(({ cause }) => {
      if (cause !== "import" && cause !== "replace") return;
      const { metric, par } = editor.reading.value ?? {};
      // A challenge that names no metric was set in the usual one.
      this.link(par ? this.senders.value.metric : metric);
    });
  }

  choose(metric: Metric): void {
    const { setting } = this.editor.traits.value.counting;
    batch(() => {
      this.link(null);
      this.settings.set(setting, this.measureOf(metric).metric as Values[typeof setting]);
    });
  }

  /** "21 quarter turns". They are plain moves while no other measure is in sight. */
  inWords(count: number, measure = this.measure.value): string {
    const isPlain = this.isUsual.value && measure === this.usual.value;
    return countOf(count, isPlain ? "move" : measure.unit);
  }

  private measureOf(metric: Metric | null | undefined): Measure {
    const { measures } = this.editor.traits.value.counting;
    return measures.find((measure) => measure.metric === metric) ?? measures[0];
  }

  private link(metric: Metric | null | undefined): void {
    this.linked.value = { ...this.linked.value, [this.editor.kind.value]: metric };
  }
}
