// A worker holds the state of one search, so two that shared a pool would undo each other's work for ever.
import { untilAborted } from "./abort";

interface Place {
  turn?: AbortController;
  wake?: () => void;
}

/** The newest search goes first, so that a hint need not wait for a long proof. */
export class Scheduler {
  readonly #places: Place[] = [];

  /** `search` must return once its signal is aborted. It is called again when its turn comes back. */
  async run(stop: AbortSignal, search: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (stop.aborted) return;
    const place: Place = {};
    this.#places.at(-1)?.turn?.abort();
    this.#places.push(place);
    try {
      while (!stop.aborted) {
        if (this.#places.at(-1) === place) {
          place.turn = new AbortController();
          await search(AbortSignal.any([stop, place.turn.signal]));
          if (!place.turn.signal.aborted) return;
        } else {
          const woken = new Promise<void>((resolve) => {
            place.wake = resolve;
          });
          await untilAborted(woken, stop).catch(() => {});
        }
      }
    } finally {
      this.#places.splice(this.#places.indexOf(place), 1);
      this.#places.at(-1)?.wake?.();
    }
  }
}
