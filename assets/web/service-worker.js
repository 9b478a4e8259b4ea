// Keeps the site for playing offline. Every file but the page has its content's hash in its path, so a cached one is
// never stale, and each version removes the files that it does not name. Records are elsewhere, and never touched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// The build fills these in.
const page = "@PAGE@";
const needed = "@NEEDED@".split(";");
const optional = "@OPTIONAL@".split(";");

const networkPatienceMs = 2000;
const addressOf = (/** @type {string} */ path) => new URL(path, worker.registration.scope).href;
const ours = new Set([page, ...needed, ...optional].map(addressOf));
// Another copy of the site on the same host has its own.
const openCache = () => caches.open(`minesweeper ${worker.registration.scope}`);

/** @param {string} path */
async function keep(path) {
  const cache = await openCache();
  if (!(await cache.match(path))) await cache.add(path);
}

async function install() {
  const cache = await openCache();
  // The last version's Chinese files show that the player needs this one's.
  const nameOf = (/** @type {string} */ path) => path.split("/").pop();
  const kept = (await cache.keys()).map(({ url }) => nameOf(url));
  await Promise.all([...needed, ...optional.filter((path) => kept.includes(nameOf(path)))].map(keep));
  // A host may redirect index.html, and a redirected response cannot answer a navigation.
  const response = await fetch(page, { cache: "no-cache" });
  if (!response.ok) throw new Error(response.statusText);
  await cache.put(page, new Response(response.body, response));
  await worker.skipWaiting();
}

async function activate() {
  const cache = await openCache();
  for (const request of await cache.keys()) if (!ours.has(request.url)) await cache.delete(request);
  await worker.clients.claim();
}

/** The network comes first, so that an update shows at the next launch. @param {Request} request */
async function answerWithPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, networkPatienceMs));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  if (response instanceof Response && response.status < 400) return response;
  return (await (await openCache()).match(page)) ?? fresh;
}

/** @param {Request} request */
async function answerWithFile(request) {
  return (await (await openCache()).match(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (ours.has(addressOf(event.data))) event.waitUntil(keep(event.data));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && [addressOf("."), addressOf("index.html")].includes(address)) {
    event.respondWith(answerWithPage(request));
  } else if (ours.has(address)) {
    event.respondWith(answerWithFile(request));
  }
});
