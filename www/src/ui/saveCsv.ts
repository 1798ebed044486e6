export function saveCsv(name: string, csv: string): void {
  // Excel reads UTF-8 only after a byte order mark, which plain ASCII is spared.
  const mark = /\P{ASCII}/u.test(csv) ? "\ufeff" : "";
  const href = URL.createObjectURL(new Blob([mark, csv], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the blob only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
