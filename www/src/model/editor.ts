/** The puzzle as the user has entered it, legal or not. Each kind keeps its own, with its own undo. */

import { batch, computed, type Signal, signal, untracked } from "@preact/signals";
import type { Choice, Draft, Fault, Kind, Move, Reading, Repair, Side } from "../engine/messages";
import type { Rules } from "../engine/rules";
import { History } from "./history";
import { type Scheme, USUAL_SCHEME } from "./scheme";
import type { Traits, TraitsByKind } from "./traits";

/** One undo step: a draft, and the moves that the user has since made on it by hand. */
export interface Entry {
  draft: Draft;
  played: readonly Move[];
  scheme: Scheme;
}

/** How the last text or link was read, or why it could not be. It lasts until the next change. */
export interface SourcedReading extends Reading {
  source: Source;
  /** The moves that a challenge says are enough. */
  par?: number;
  /** The file's name. */
  name?: string;
}

export type Source = "text" | "file" | "link";

/** Stickers or cells to point at. */
export interface Marks {
  side: Side;
  marks: readonly number[];
}

export interface Change {
  /**
   * - `import`: a link, a text or a file brought a puzzle.
   * - `replace`: the page made another, as Scramble and Reset do.
   * - `edit`: the puzzle was altered.
   * - `retrace`: Undo or Redo.
   * - `switch`: another kind of puzzle came on show.
   */
  cause: "import" | "replace" | "edit" | "retrace" | "switch";
  before: { entry: Entry; link: string };
}

interface LoadOptions {
  cause?: "import" | "replace";
  scheme?: Scheme;
  reading?: SourcedReading;
  /** Consecutive loads in one group are one step, for Undo and for Back. */
  group?: symbol;
}

const EDITING = Symbol("editing");

export class Editor {
  private readonly histories: Record<Kind, History<Entry>>;
  private readonly history = computed(() => this.histories[this.kind.value]);
  private readonly firstKind: Kind;
  private readonly listeners: ((change: Change) => void)[] = [];
  private typing = Symbol("typing");

  readonly kind: Signal<Kind>;
  readonly traits = computed<Traits>(() => this.puzzles[this.kind.value]);
  readonly reading = signal<SourcedReading | undefined>(undefined);
  /** The question that the text in the box raised, once it is answered. Edits and Undo leave it. */
  readonly asked = signal<SourcedReading | undefined>(undefined);
  /** Changes whenever Back should have a new place to return to. */
  readonly chapter = signal(Symbol("first"));
  /** Counts puzzles loaded whole, between which views should jump and not animate. */
  readonly loads = signal(0);

  readonly entry = computed(() => this.history.value.present.value);
  readonly scheme = computed(() => this.entry.value.scheme);
  readonly canUndo = computed(() => this.history.value.canUndo.value);
  readonly canRedo = computed(() => this.history.value.canRedo.value);

  /** What Solve solves and the address holds. */
  readonly puzzle = computed<Draft>(() => {
    const { draft, played } = this.entry.value;
    return played.length === 0 ? draft : this.rules.after(draft, played);
  });

  /** The address's fragment, which also serves as the puzzle's identity. */
  readonly link = computed(() =>
    this.rules.withExtras(this.rules.toLink(this.puzzle.value), { colours: this.scheme.value }),
  );

  /** Why the puzzle cannot be solved as it stands. */
  readonly fault = computed<Fault | undefined>(() => {
    const reading = this.reading.value;
    // Some faults, such as a net's centres out of place, show only in the text.
    const inText = reading?.draft ? reading.fault : undefined;
    return this.rules.check(this.puzzle.value, this.scheme.value) ?? inText ?? undefined;
  });

  /** A text or link that gave no puzzle. The one before it is still on show. */
  readonly unread = computed(() => {
    const reading = this.reading.value;
    if (!reading?.fault || reading.draft) return undefined;
    return { source: reading.source, fault: reading.fault };
  });

  readonly solvable = computed(() => !this.fault.value && !this.unread.value);

  /** For an impossible puzzle, the one that solves all of it but a twist, a flip or a swap. */
  readonly nearest = computed(() => {
    if (this.unread.value || this.fault.value?.status !== "unsolvable") return undefined;
    return this.rules.nearest(this.puzzle.value) ?? undefined;
  });

  /** Shown in place of the fault's marks: what a repair would change, or what is left to do by hand. */
  readonly pointedAt = signal<Marks | undefined>(undefined);

  constructor(
    private readonly rules: Rules,
    private readonly puzzles: TraitsByKind,
  ) {
    const histories = Object.entries(puzzles).map(([kind, traits]) => [
      kind,
      new History<Entry>({ draft: traits.solved(rules), played: [], scheme: USUAL_SCHEME }),
    ]);
    this.histories = Object.fromEntries(histories);
    this.firstKind = Object.keys(puzzles)[0] as Kind;
    this.kind = signal(this.firstKind);
  }

  /** `listener` hears of each change to the puzzle, once it is made. */
  onChange(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  /** The stickers or cells at fault, or pointed at. */
  marks(side: Side): readonly number[] {
    const [pointedAt, fault] = [this.pointedAt.value, this.fault.value];
    if (pointedAt) return pointedAt.side === side ? pointedAt.marks : [];
    return fault?.side === side && !fault.incomplete ? fault.marks : [];
  }

  /** Takes up another puzzle, of any kind. */
  load(draft: Draft, options: LoadOptions = {}): void {
    const { scheme = USUAL_SCHEME, reading, group, cause = "replace" } = options;
    this.change(cause, group ?? Symbol("loaded"), () => {
      this.kind.value = draft.kind;
      this.reading.value = reading;
      this.loads.value++;
      this.history.value.change({ draft, played: [], scheme }, group);
    });
  }

  /** Alters this puzzle. Consecutive edits in one `group` are one undo step. */
  edit(change: Partial<Entry>, group?: symbol): void {
    this.change("edit", EDITING, () =>
      this.history.value.change({ ...this.entry.value, ...change }, group),
    );
  }

  undo(): void {
    if (this.canUndo.value) this.change("retrace", EDITING, () => this.history.value.undo());
  }

  redo(): void {
    if (this.canRedo.value) this.change("retrace", EDITING, () => this.history.value.redo());
  }

  switchTo(kind: Kind): void {
    if (kind === this.kind.value) return;
    this.change("switch", Symbol("switched"), () => {
      this.kind.value = kind;
    });
  }

  /** Text that is `typed` arrives a key at a time, and all of it is one step for Undo and Back. */
  readText(text: string, typed = false): void {
    this.asked.value = undefined;
    if (text.trim() === "") {
      this.reading.value = undefined;
      this.endTyping();
    } else {
      const group = typed ? this.typing : undefined;
      this.accept({ ...this.rules.read(text), source: "text" }, text, group);
    }
  }

  /** What is typed next is another puzzle, and so another step. */
  endTyping(): void {
    this.typing = Symbol("typing");
  }

  readFile(name: string, text: string): void {
    this.asked.value = undefined;
    this.accept({ ...this.rules.read(text), source: "file", name }, text);
  }

  /** Settles a text that had several readings. */
  choose({ draft, remarks, moves, metric, colours, coded }: Choice): void {
    const reading = this.reading.value;
    if (!reading) return;
    const words = {
      read_as: coded.chosen.english,
      remarks,
      coded: { read_as: coded.chosen, remarks: coded.remarks },
    };
    this.accept({ ...reading, ...words, draft, moves, metric, colours, fault: null }, "");
    this.asked.value = reading;
  }

  askAgain(): void {
    this.reading.value = this.asked.value;
  }

  repair({ draft }: Repair): void {
    this.edit({ draft, played: [] });
  }

  /** An empty fragment is the page as it first opens. */
  openLink(fragment: string): void {
    if (fragment.length <= 1)
      this.load(this.puzzles[this.firstKind].solved(this.rules), { cause: "import" });
    else this.accept({ ...this.rules.fromLink(fragment), source: "link" }, fragment);
  }

  private accept(reading: SourcedReading, text: string, group?: symbol): void {
    const { colours, par } = this.rules.extrasIn(text);
    const scheme = reading.colours ?? colours ?? undefined;
    reading.par = par ?? undefined;
    if (reading.draft) this.load(reading.draft, { scheme, reading, group, cause: "import" });
    else this.reading.value = reading;
  }

  private change(cause: Change["cause"], chapter: symbol, apply: () => void): void {
    const before = { entry: this.entry.peek(), link: this.link.peek() };
    batch(() => {
      this.reading.value = undefined;
      this.chapter.value = chapter;
      apply();
      for (const listener of this.listeners) untracked(() => listener({ cause, before }));
    });
  }
}
