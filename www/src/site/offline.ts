// The page's side of the service worker.

import type { ReadonlySignal } from "@preact/signals";

/** How long a first visit waits for the service worker. After that it goes on with one thread. */
const PATIENCE_MILLISECONDS = 3000;

/** Resolves to null where there can be no service worker: plain http, some private windows, the dev server. */
async function activate(): Promise<ServiceWorker | null> {
  if (import.meta.env.DEV) return null;
  try {
    const workers = navigator.serviceWorker;
    const script = new URL("service-worker.js", document.baseURI).href;
    // Registering again would wait behind any update, which the browser looks for at each visit.
    if (workers.controller?.scriptURL === script) return workers.controller;
    return (await workers.register(script)) && (await workers.ready).active;
  } catch {
    return null;
  }
}

/** A page that the service worker served, or that was itself reloaded, says no: so it never reloads twice. */
function wouldReloadIsolate(): boolean {
  if (window.crossOriginIsolated || window !== top || navigator.serviceWorker?.controller)
    return false;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type !== "reload";
}

/**
 * On a host that sends no isolation headers, reloads the page through the service worker, which does.
 * Call it before drawing anything, so that there is no entry or search to interrupt.
 */
export async function isolate(): Promise<void> {
  if (!wouldReloadIsolate()) return;
  const wait = (milliseconds: number) =>
    new Promise((resolve) => setTimeout(resolve, milliseconds));
  if (!(await Promise.race([activate(), wait(PATIENCE_MILLISECONDS)]))) return;
  location.reload();
  // Nothing is drawn while the reload is on its way, but the user may cancel it.
  await wait(3 * PATIENCE_MILLISECONDS);
}

/** Stores the site for offline use. Call it once the first screen is drawn, so as not to slow that down. */
export async function keepOffline(language: ReadonlySignal<string>): Promise<void> {
  const first = await activate();
  if (!first) return;
  const workers = navigator.serviceWorker;
  const tellLanguage = () =>
    (workers.controller ?? first).postMessage({ language: language.peek() });
  language.subscribe(tellLanguage);
  // A release that was on its way during a switch has stored the language before it.
  workers.addEventListener(
    "controllerchange",
    () => workers.controller !== first && tellLanguage(),
  );
  first.postMessage(import.meta.url);
}
