import type { Page } from "@playwright/test";

/** Finds things in the open sheet alone, since the page behind it has tiles and buttons of the same names. */
export function sheetOf(page: Page) {
  const sheet = page.getByRole("dialog");
  return {
    sheet,
    button: (name: string) => sheet.getByRole("button", { name, exact: true }),
    hook: (id: string) => sheet.getByTestId(id),
    verdicts: () =>
      sheet
        .locator("[data-verdict]")
        .evaluateAll((moves) => moves.map(({ dataset }) => dataset.verdict).join(" ")),
  };
}
