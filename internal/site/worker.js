// This service worker keeps one whole version of the site, for when its host cannot be reached.

// Each file of this version but the page, with the hash that it must have. An update that is only half uploaded is never kept.
const files = {{.Files}};
const home = self.registration.scope;
const cacheName = `${home} {{.Version}}`;

// How long to wait for the host, in milliseconds, before playing the version that is kept.
const timeout = 3000;

async function keepFiles() {
  const cache = await caches.open(cacheName);
  for (const [name, integrity] of Object.entries(files)) {
    if (!(await cache.match(name))) await cache.add(new Request(name, { integrity, cache: "no-cache" }));
  }
  // Some hosts add to every page, so the page is known by the version that it names, and by having its end.
  const page = await fetch(home, { cache: "no-cache" });
  const text = await page.clone().text();
  if (!text.includes("{{.Version}}") || !/<\/html>/i.test(text)) throw new Error("the page is not this version's");
  await cache.put(home, page);
  await self.skipWaiting(); // A page that is open has all that it needs in memory.
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${home} `) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

// page prefers the host's page, so that an update shows at once. Either page names the game that it was built with.
async function page(request) {
  const kept = await caches.match(home, { cacheName });
  if (!kept) return fetch(request);
  const answer = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  const response = await Promise.race([answer, new Promise((resolve) => setTimeout(resolve, timeout))]);
  return response && response.status < 400 ? response : kept;
}

// file prefers what is kept, unless the page has found that bad.
async function file(request) {
  if (request.cache === "reload") return fetch(request);
  return (await caches.match(request, { cacheName })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
self.addEventListener("fetch", (event) => {
  const name = event.request.url.slice(home.length).split(/[?#]/)[0];
  if (!event.request.url.startsWith(home)) return;
  if (name === "" || name === "index.html") event.respondWith(page(event.request));
  else if (Object.hasOwn(files, name)) event.respondWith(file(event.request));
});
