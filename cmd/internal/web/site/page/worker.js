// @ts-check
// The service worker. It keeps one build of the site, whole, so that the page opens offline and no script meets another
// build's game. Its other half is offline.js.

/** @type {Record<string, string>} Each file's integrity hash, which site.Build fills in. A new build is thus a new worker. */
const hashes = JSON.parse(`{{hashes}}`);

/**
 * The parts of a worker's scope that a page's types lack.
 * @typedef {{request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void}} WorkerEvent
 * @typedef {object} WorkerScope
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 * @property {() => Promise<void>} skipWaiting
 * @property {{claim(): Promise<void>}} clients
 */
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (globalThis));

const folder = new URL(".", location.href).href;

// Copies of the site under other paths share the caches, and must keep theirs.
const cachePrefix = `typelane ${folder} `;
const cacheName = `${cachePrefix}{{build}}`;

/** Fails, to be tried again at the next visit, while a server has only part of a new build. */
async function install() {
	const requests = Object.entries(hashes).map(([name, integrity]) =>
		// Some servers add to a page, and redirect its name to the folder.
		new Request(name === "index.html" ? folder : name, { cache: "no-cache", integrity: name === "index.html" ? "" : integrity }));
	await (await caches.open(cacheName)).addAll(requests);
	await worker.skipWaiting(); // A page that is being played has all its files already.
}

async function activate() {
	await worker.clients.claim();
	const old = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
	await Promise.all(old.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
	const name = event.request.url.split(/[?#]/)[0].slice(folder.length) || "index.html";
	if (Object.hasOwn(hashes, name)) {
		const kept = caches.match(name === "index.html" ? folder : name, { cacheName, ignoreVary: true });
		event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetch(event.request)));
	}
});
