/**
 * Serves the page offline, and with the headers that the host may lack. Tables pass it by: the engine stores them.
 *
 * Releases cannot mix: a file is stored only if it has the hash that this release lists, and the page, which names
 * the others by their hashes, is stored last. Of the catalogues, only that of the language in use is stored.
 */

import { PrecacheController } from "workbox-precaching";
import { HEADERS } from "./headers";

declare const self: ServiceWorkerGlobalScope;

const FOLDER = new URL("./", location.href).href;
const PAGE = `${FOLDER}index.html`;
const ASSETS = `${FOLDER}assets/`;
/** A cache that outlives each release, and tells the next which catalogue it needs. */
const LANGUAGE = { cacheName: "fewest-language" };

const release = new PrecacheController();
release.addToCacheList(self.__WB_MANIFEST);

const { cacheName } = release.strategy;
const keyOf = (url: string) => release.getCacheKeyForURL(url) ?? url;
const isInRelease = (url: string) => release.getCacheKeyForURL(url) !== undefined;

/** Does nothing for a file that is stored already. */
function storeFile(url: string, event: ExtendableEvent): Promise<unknown> {
  const cacheKey = keyOf(url);
  const integrity = release.getIntegrityForCacheKey(cacheKey);
  const request = new Request(url, { integrity, cache: "no-cache", priority: "low" });
  const params = { cacheKey, integrity };
  return Promise.all(release.strategy.handleAll({ event, request, params }));
}

/** Some hosts add to a page on its way, so it is known by the files that it names and not by its hash. */
async function storePage(): Promise<void> {
  const cache = await caches.open(cacheName);
  if (await cache.match(keyOf(PAGE))) return;
  const page = await fetch(PAGE, { cache: "no-cache" });
  const named = (await page.clone().text()).match(/\.\/assets\/[\w.-]+/g);
  if (!named?.every(isInRelease)) throw new Error("The host sent another release's page.");
  await cache.put(keyOf(PAGE), page);
}

const languageOf = (url: string) => url.match(/([\w-]+)\.[\w-]+\.catalogue\.json$/)?.[1];
const catalogueOf = (code?: string) =>
  release.getCachedURLs().find((url) => code && languageOf(url) === code);

async function storeLanguage(event: ExtendableEvent, code: string): Promise<void> {
  const [notes, catalogue] = [await caches.open(LANGUAGE.cacheName), catalogueOf(code)];
  if (!catalogue) return void (await notes.delete(FOLDER));
  await notes.put(FOLDER, new Response(code));
  await storeFile(catalogue, event);
}

async function storeRelease(event: ExtendableEvent): Promise<void> {
  const catalogue = catalogueOf(await (await caches.match(FOLDER, LANGUAGE))?.text());
  const isWanted = (url: string) => (languageOf(url) ? url === catalogue : url !== PAGE);
  const parts = release.getCachedURLs().filter(isWanted);
  await Promise.all(parts.map((url) => storeFile(url, event)));
  await storePage();
}

/** An open tab may still want a script of the release that it began with, and the next release shares the cache. */
async function dropOtherReleases(event: ExtendableEvent, pageScript: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => url.startsWith(FOLDER));
  const { installing, waiting } = self.registration;
  if (tabs.length === 1 && isInRelease(pageScript) && !installing && !waiting)
    await release.activate(event);
}

async function respond(file: string, request: Request): Promise<Response> {
  const stored = await caches.match(keyOf(file), { cacheName }).catch(() => undefined);
  const response = stored ?? (await fetch(request));
  if (response.type === "opaqueredirect") return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(HEADERS)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

self.addEventListener("install", (event) => {
  // A first visit waits for this worker, so it stores the release later. An update takes over only once it is whole.
  if (self.registration.active) event.waitUntil(storeRelease(event));
  void self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page that has drawn its first screen sends the address of its script, and each language that it shows.
self.addEventListener("message", (event) => {
  const told: string | { language: string } = event.data;
  if (typeof told !== "string") event.waitUntil(storeLanguage(event, told.language));
  else event.waitUntil(storeRelease(event).then(() => dropOtherReleases(event, told)));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname === FOLDER ? PAGE : origin + pathname;
  if (file.startsWith(ASSETS) || isInRelease(file)) event.respondWith(respond(file, event.request));
});
