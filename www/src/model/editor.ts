/** The puzzle as the user has entered it, legal or not. Each kind keeps its own, with its own undo. */

import { batch, computed, type Signal, signal, untracked } from "@preact/signals";
import type { Choice, Draft, Fault, Kind, Reading, Repair, Side } from "../engine/messages";
import type { Rules } from "../engine/rules";
import type { Change, Entry, LoadOptions } from "./change";
import { History } from "./history";
import { type SourcedReading, settled, withExtras } from "./reading";
import { isSameScheme, USUAL_SCHEME } from "./scheme";
import type { Traits, TraitsByKind } from "./traits";

/** Stickers or cells to point at. */
export interface Marks {
  side: Side;
  marks: readonly number[];
}

const EDITING = Symbol("editing");

export class Editor {
  private readonly histories: Record<Kind, History<Entry>>;
  private readonly history = computed(() => this.histories[this.kind.value]);
  private readonly firstKind: Kind;
  private readonly listeners = new Set<(change: Change) => void>();
  private typing = Symbol("typing");

  readonly kind: Signal<Kind>;
  readonly traits = computed<Traits>(() => this.puzzles[this.kind.value]);
  readonly reading = signal<SourcedReading | undefined>(undefined);
  /** What is in the paste box. It goes when the puzzle is no longer the one that it describes. */
  readonly text = signal("");
  /** The question that a text raised, once it is answered. Only another text ends it. */
  readonly asked = signal<{ reading: SourcedReading; text: string } | undefined>(undefined);
  /** Changes whenever Back should have a new place to return to. */
  readonly chapter = signal(Symbol("first"));
  /** Counts puzzles loaded whole, between which views should jump and not animate. */
  readonly loads = signal(0);

  readonly entry = computed(() => this.history.value.present.value);
  readonly scheme = computed(() => this.entry.value.scheme);
  readonly canUndo = computed(() => this.history.value.canUndo.value);
  readonly canRedo = computed(() => this.history.value.canRedo.value);

  /** What Solve solves and the address holds. */
  readonly puzzle = computed<Draft>(() => this.puzzleOf(this.entry.value));

  /** Its goal, if that ignores part of it. */
  readonly partialGoal = computed(() => this.rules.goalView(this.puzzle.value) ?? undefined);

  /** It has a partial goal, or whatever else its kind finds odd. */
  readonly isOdd = computed(() =>
    Boolean(this.partialGoal.value || this.traits.value.isOdd?.(this.puzzle.value)),
  );

  readonly hasUsualGoal = computed(() => {
    const puzzle = this.puzzle.value;
    return `${puzzle.goal}` === `${this.traits.value.solved(this.rules, puzzle).goal}`;
  });

  /** The start and the goal, as text: puzzles with the same have the same solutions. */
  readonly identity = computed(() => this.rules.toLink(this.puzzle.value));

  /** The address's fragment. */
  readonly link = computed(() => this.linkOf(this.entry.value));

  /** The link of each kind's puzzle, on show or not. */
  readonly links = computed(() =>
    Object.values(this.histories).map(({ present }) => this.linkOf(present.value)),
  );

  /** Why the puzzle cannot be solved as it stands. */
  readonly fault = computed<Fault | undefined>(() => {
    const reading = this.reading.value;
    // Some faults, such as a net's centres out of place, show only in the text.
    const inText = reading?.draft ? reading.fault : undefined;
    const checked = this.rules.check(this.puzzle.value, this.scheme.value);
    // A stray symbol leaves its sticker empty, but is the thing to speak of.
    const isStray = checked?.incomplete && inText && !inText.incomplete;
    return (isStray ? inText : (checked ?? inText)) ?? undefined;
  });

  /** A text or link that gave no puzzle. The one before it is still on show. */
  readonly unread = computed(() => {
    const reading = this.reading.value;
    if (!reading?.fault || reading.draft || reading.isSlip) return undefined;
    return { source: reading.source, fault: reading.fault };
  });

  readonly solvable = computed(() => !this.fault.value && !this.unread.value);

  /** Whether pieces are being put in place freely, and not moved by the rules. */
  readonly isArranging = signal(false);
  /** The step at which the user last asked to solve. */
  readonly submitted = signal<Entry | undefined>(undefined);

  /** Every other swap makes a board impossible, which is not worth saying until the arranging is done. */
  readonly isVerdictHeld = computed(() => {
    const entry = this.entry.value;
    const isUnderWay = this.isArranging.value && entry.isEdit && entry !== this.submitted.value;
    return Boolean(isUnderWay) && this.fault.value?.status !== "invalid";
  });

  /** For an impossible puzzle, the one that solves all of it but a twist, a flip or a swap. */
  readonly nearest = computed(() => {
    if (this.fault.value?.status !== "unsolvable") return undefined;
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

  /** `listener` hears of each change to the puzzle, once it is made. Returns the way to stop that. */
  onChange(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** The stickers or cells at fault, or pointed at. */
  marks(side: Side): readonly number[] {
    const [pointedAt, fault] = [this.pointedAt.value, this.fault.value];
    if (pointedAt) return pointedAt.side === side ? pointedAt.marks : [];
    const isTold = fault?.side === side && !fault.incomplete && !this.isVerdictHeld.value;
    return isTold ? fault.marks : [];
  }

  /** Takes up another puzzle, of any kind. */
  load(draft: Draft, options: LoadOptions = {}): void {
    const { scheme = USUAL_SCHEME, isTurned, reading, text, group, cause = "replace" } = options;
    this.change(cause, group ?? Symbol("loaded"), () => {
      this.kind.value = draft.kind;
      this.reading.value = reading;
      if (text) this.asked.value = undefined;
      this.loads.value++;
      this.history.value.change({ draft, played: [], scheme, isTurned, text }, group);
    });
  }

  /** Takes up another start for this goal. A scramble's colours go with it, unless the goal is painted in them. */
  loadStart(draft: Draft): void {
    const { scheme, isTurned } = this.entry.value;
    const usual = this.traits.value.solved(this.rules, draft);
    const isLetGo = isTurned && draft.goal === usual.goal;
    this.load(draft, isLetGo ? {} : { scheme, isTurned });
  }

  /** Alters this puzzle. Consecutive edits in one `group` are one undo step. */
  edit(change: Partial<Entry>, group?: symbol): void {
    const next = { ...this.entry.value, ...change };
    const edited = { ...next, text: this.describes(next) ? next.text : undefined, isEdit: true };
    if (!isSameScheme(edited.scheme, this.scheme.value)) edited.isTurned = false;
    this.change("edit", EDITING, () => this.history.value.change(edited, group));
  }

  undo(): void {
    if (this.canUndo.value) this.change("undo", EDITING, () => this.history.value.undo());
  }

  redo(): void {
    if (this.canRedo.value) this.change("redo", EDITING, () => this.history.value.redo());
  }

  switchTo(kind: Kind): void {
    if (kind === this.kind.value) return;
    this.change("switch", Symbol("switched"), () => {
      this.kind.value = kind;
    });
  }

  /**
   * Text that `isTyped` arrives a key at a time, and all of it is one step for Undo and Back. If it
   * `maySlip` and cannot be read, the puzzle stands.
   */
  readText(text: string, isTyped = false, maySlip = false): void {
    if (text.trim() === "") {
      this.refuse(undefined, text);
      this.endTyping();
      return;
    }
    const reading = this.read(text);
    const isSlip = maySlip && reading.fault?.choices.length === 0;
    this.accept({ ...reading, source: "text", isTyped, isSlip }, text, text);
  }

  /** What is typed next is another puzzle, and so another step. */
  endTyping(): void {
    this.typing = Symbol("typing");
    const reading = this.reading.value;
    if (reading?.isSlip) this.reading.value = { ...reading, isSlip: false };
  }

  /** `shown` is as much of the text as the box can hold. */
  readFile(name: string, text: string, shown = text): void {
    this.accept({ ...this.read(text), source: "file", name }, text, shown);
  }

  /** Settles a text that had several readings. */
  choose(choice: Choice): void {
    const [reading, text] = [this.reading.value, this.text.value];
    if (!reading) return;
    this.accept(settled(reading, choice), "", text);
    this.asked.value = { reading, text };
  }

  askAgain(): void {
    const asked = this.asked.value;
    if (asked) this.refuse(asked.reading, asked.text);
  }

  repair({ draft }: Repair): void {
    this.edit({ draft, played: [] });
  }

  /** An empty fragment is the page as it first opens. */
  openLink(fragment: string): void {
    if (fragment.length <= 1)
      this.load(this.puzzles[this.firstKind].solved(this.rules), { cause: "import" });
    else this.accept({ ...this.rules.fromLink(fragment), source: "link" }, fragment, "");
  }

  /** A scramble that names no puzzle is for the one on show, if that can take it. */
  private read(text: string): Reading {
    return this.rules.read(text, { in_hand: this.kind.value });
  }

  private accept(read: SourcedReading, whole: string, text: string): void {
    const extras = this.rules.extrasIn(whole);
    const reading = withExtras(read, extras);
    const scheme = reading.colours ?? extras.colours ?? undefined;
    const group = reading.isTyped ? this.typing : undefined;
    const aimed = { ...reading, ...this.goalKept(reading, whole, scheme) };
    const isTurned = reading.coded.is_turned;
    if (aimed.draft)
      this.load(aimed.draft, { scheme, isTurned, reading: aimed, text, group, cause: "import" });
    else this.refuse(reading, text);
  }

  private goalKept(reading: SourcedReading, text: string, scheme = USUAL_SCHEME) {
    const [goal, { goalKeeping }] = [this.partialGoal.value, this.traits.value];
    if (
      !goal ||
      reading.source === "link" ||
      !goalKeeping?.leavesGoalOpen(this.rules, text, reading)
    )
      return {};
    const shown = { it: goal, scheme: this.scheme.value };
    const aimed = goalKeeping.aimedAt(this.rules, { it: reading, scheme }, shown);
    return aimed && { ...aimed, keepsGoal: true };
  }

  /** A text that names no goal is still true of its start under another. */
  private describes({ draft, played, scheme }: Entry): boolean {
    const { text, ...now } = this.entry.value;
    const isSameStart = draft.start === now.draft.start && played.length === 0;
    if (!text || !isSameStart || scheme !== now.scheme) return false;
    return (
      this.traits.value.goalKeeping?.leavesGoalOpen(this.rules, text, this.read(text)) ?? false
    );
  }

  /** Shows a text that gave no puzzle. */
  private refuse(reading: SourcedReading | undefined, text: string): void {
    batch(() => {
      this.reading.value = reading;
      this.text.value = text;
      this.asked.value = undefined;
    });
  }

  private puzzleOf({ draft, played }: Entry): Draft {
    return played.length === 0 ? draft : this.rules.after(draft, played);
  }

  private linkOf(entry: Entry): string {
    const link = this.rules.toLink(this.puzzleOf(entry));
    return this.rules.withExtras(link, { colours: entry.scheme });
  }

  private change(cause: Change["cause"], chapter: symbol, apply: () => void): void {
    const before = { entry: this.entry.peek(), link: this.link.peek() };
    batch(() => {
      this.reading.value = undefined;
      this.chapter.value = chapter;
      apply();
      this.text.value = this.entry.peek().text ?? "";
      for (const listener of this.listeners) untracked(() => listener({ cause, before }));
    });
  }
}
