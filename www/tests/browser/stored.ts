/** The page's database of tables, reached without the page's own code. */

import type { Page } from "@playwright/test";

export const STORE = "fewest-tables";

/** An expression for what `act` resolves to, given a `request` that runs one request on the stored parts. */
export function inDatabase<T>(act: (request, argument: T) => unknown, argument?: T): string {
  const request = (ask) =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open("fewest-tables", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("parts");
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("parts", "readwrite");
        const asked = ask(transaction.objectStore("parts"));
        transaction.oncomplete = () => resolve(asked.result);
        transaction.onabort = () => reject(transaction.error);
        opening.result.close();
      };
    });
  return `(${act})(${request}, ${JSON.stringify(argument)})`;
}

export const STORED_PARTS = inDatabase((request) => request((parts) => parts.getAllKeys()));

export function storedParts(page: Page): Promise<string[]> {
  return page.evaluate(STORED_PARTS);
}
