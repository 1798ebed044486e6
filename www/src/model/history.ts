import { computed, signal } from "@preact/signals";

/** Undo steps kept; older ones are forgotten. */
const DEPTH = 500;

/** A value with undo and redo. */
export class History<T> {
  private readonly state;
  /** The group of the last change, while further changes may still join it. */
  private openGroup?: symbol;

  readonly present = computed<T>(() => this.state.value.present);
  readonly canUndo = computed<boolean>(() => this.state.value.past.length > 0);
  readonly canRedo = computed<boolean>(() => this.state.value.future.length > 0);

  constructor(initial: T) {
    this.state = signal({ past: [] as T[], present: initial, future: [] as T[] });
  }

  /** Consecutive changes in one `group`, such as a paint stroke, are one undo step. */
  change(next: T, group?: symbol): void {
    const { past, present } = this.state.value;
    const joins = group !== undefined && group === this.openGroup;
    this.openGroup = group;
    this.state.value = {
      past: joins ? past : [...past, present].slice(-DEPTH),
      present: next,
      future: [],
    };
  }

  undo(): void {
    const { past, present, future } = this.state.value;
    const previous = past.at(-1);
    if (previous === undefined) return;
    this.openGroup = undefined;
    this.state.value = { past: past.slice(0, -1), present: previous, future: [present, ...future] };
  }

  redo(): void {
    const { past, present, future } = this.state.value;
    const [next, ...rest] = future;
    if (next === undefined) return;
    this.state.value = { past: [...past, present], present: next, future: rest };
  }
}
