import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

/** A second try forgives a slow machine, and nothing else: a false bound that shows once fails the run. */
export default class OnlyForgiveSlowness implements Reporter {
  readonly #wrong = new Set<string>();

  onTestEnd(test: TestCase, { status, errors }: TestResult): void {
    const isSlow = ({ message = "" }) => /timeout|timed out/i.test(message);
    if (status === "failed" && !errors.every(isSlow)) this.#wrong.add(test.title);
  }

  async onEnd(): Promise<{ status: "failed" } | undefined> {
    for (const title of this.#wrong) console.error(`Failed, and not by being slow: ${title}`);
    return this.#wrong.size > 0 ? { status: "failed" } : undefined;
  }

  printsToStdio(): boolean {
    return false;
  }
}
