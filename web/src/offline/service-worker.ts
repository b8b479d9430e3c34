/**
 * Serves one release from one cache, which is filled wholly or not used at all.
 *
 * A newer release waits until every tab has closed, or until the only tab asks for it. So no page
 * loses its files in mid-match, and none is served files from two releases. This is a classic
 * script, which the build prefixes with RELEASE.
 */

declare const RELEASE: { id: string; entry: string; files: [path: string, integrity: string][] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
// Caches belong to the origin, which other copies of the site may share.
const CACHE_PREFIX = `tavla ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const PAGE = "index.html";

async function fetchFile(path: string, integrity: string): Promise<Response> {
  const hashed = path.startsWith("assets/");
  const kept = hashed && (await caches.match(scope + path, { ignoreVary: true }));
  if (kept) return kept;
  // Hosts redirect index.html to its folder, and may add to a page but must not swap it.
  const url = path === PAGE ? scope : scope + path;
  const response = await fetch(url, hashed ? { integrity } : { cache: "reload" });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  if (path === PAGE && !(await response.clone().text()).includes(RELEASE.entry)) {
    throw new Error("the page belongs to another release");
  }
  return response;
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    RELEASE.files.map(async ([path, integrity]) =>
      cache.put(scope + path, await fetchFile(path, integrity)),
    ),
  );
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((key) => key.startsWith(CACHE_PREFIX) && key !== CACHE);
  await Promise.all(old.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

async function takeOverIfAlone(asker: MessagePort | undefined): Promise<void> {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1;
  asker?.postMessage(alone);
  if (alone) await worker.skipWaiting();
}

async function fromCache(path: string, request: Request): Promise<Response> {
  const kept = await caches.match(scope + path, { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (RELEASE.files.some(([known]) => known === path)) event.respondWith(fromCache(path, request));
});
