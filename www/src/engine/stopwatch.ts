// The time that a search has taken, for its time limit and its answer.

/** A longer gap between two looks at the clock means that the device slept, or the tab was suspended. */
const LONGEST_GAP_MILLISECONDS = 2000;
/** Looking this often tells a slow worker from a sleep. */
const TICK_MILLISECONDS = 500;

/** Counts only the time in which some worker is searching, which leaves out the building of tables. */
export class Stopwatch {
  #milliseconds = 0;
  #lookedAt = 0;
  #running = 0;
  #ticker: ReturnType<typeof setInterval> | undefined;

  get seconds(): number {
    this.#look();
    return this.#milliseconds / 1000;
  }

  async time<T>(work: Promise<T>): Promise<T> {
    this.#look();
    if (this.#running++ === 0) this.#ticker = setInterval(() => this.#look(), TICK_MILLISECONDS);
    try {
      return await work;
    } finally {
      this.#look();
      if (--this.#running === 0) clearInterval(this.#ticker);
    }
  }

  #look(): void {
    const now = performance.now();
    const gap = now - this.#lookedAt;
    if (this.#running > 0 && gap <= LONGEST_GAP_MILLISECONDS) this.#milliseconds += gap;
    this.#lookedAt = now;
  }
}
