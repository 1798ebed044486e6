// A worker holds the state of one search, so two that shared a pool would undo each other's work for ever.

interface Place {
  turn?: AbortController;
  wake?: () => void;
}

/** The newest search goes first, so that a hint need not wait for a long proof. */
export class Turns {
  readonly #places: Place[] = [];

  /** `search` must return once its signal is aborted. It is called again when its turn comes back. */
  async take(stop: AbortSignal, search: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (stop.aborted) return;
    const place: Place = {};
    const leave = () => {
      place.turn?.abort();
      place.wake?.();
    };
    this.#places.at(-1)?.turn?.abort();
    this.#places.push(place);
    stop.addEventListener("abort", leave);
    try {
      while (!stop.aborted) {
        if (this.#places.at(-1) === place) {
          place.turn = new AbortController();
          await search(place.turn.signal);
          if (!place.turn.signal.aborted) return;
        } else {
          await new Promise<void>((resolve) => {
            place.wake = resolve;
          });
        }
      }
    } finally {
      stop.removeEventListener("abort", leave);
      this.#places.splice(this.#places.indexOf(place), 1);
      this.#places.at(-1)?.wake?.();
    }
  }
}
