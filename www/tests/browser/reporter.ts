import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

/** The annotation that `crashes.ts` gives a try in which the browser or a page crashed. */
export const CRASH = "crash";

/** Playwright tries again after any failure. This fails the run all the same, unless the browser had crashed. */
export default class RetryOnlyCrashes implements Reporter {
  readonly #failed = new Set<string>();

  onTestEnd(test: TestCase, { status, annotations }: TestResult): void {
    const hasFailed = status !== test.expectedStatus && status !== "skipped";
    if (hasFailed && !annotations.some(({ type }) => type === CRASH)) this.#failed.add(test.title);
  }

  async onEnd(): Promise<{ status: "failed" } | undefined> {
    for (const title of this.#failed) console.error(`Failed, and not by a crash: ${title}`);
    return this.#failed.size > 0 ? { status: "failed" } : undefined;
  }

  printsToStdio(): boolean {
    return false;
  }
}
