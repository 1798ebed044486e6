import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

/** A second try forgives a slow machine or a crashed graphics driver. A wrong value that shows once fails the run. */
export default class NoSecondTryAtTruth implements Reporter {
  readonly #wrong = new Set<string>();

  onTestEnd(test: TestCase, { errors }: TestResult): void {
    const isWrongValue = ({ message = "" }) =>
      message.includes("expect(") && !/timeout|timed out/i.test(message);
    if (errors.some(isWrongValue)) this.#wrong.add(test.title);
  }

  async onEnd(): Promise<{ status: "failed" } | undefined> {
    for (const title of this.#wrong) console.error(`Saw a wrong value: ${title}`);
    return this.#wrong.size > 0 ? { status: "failed" } : undefined;
  }

  printsToStdio(): boolean {
    return false;
  }
}
