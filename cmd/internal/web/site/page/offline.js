// @ts-check
// Loads the game, and has worker.js keep it for playing offline. A browser allows that only over HTTPS and from this machine.

/** @type {ServiceWorkerContainer | undefined} */
const workers = availableWorkers();

/** A browser that blocks the site's data may throw at any use of them. */
function availableWorkers() {
	try {
		return navigator.serviceWorker;
	} catch {
		return undefined;
	}
}

/**
 * @param {Response} response
 * @param {HTMLProgressElement} progress whose end is the game's size, since a server tells only that of what it has compressed
 */
async function showProgress(response, progress) {
	const reader = response.body?.getReader();
	for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
		progress.value += part.value.length;
	}
}

/**
 * @param {WebAssembly.Imports} imports
 * @param {HTMLProgressElement} progress
 * @param {() => void} updated is called when a reload would bring a newer game
 * @returns {Promise<WebAssembly.Instance>}
 */
export async function loadGame(imports, progress, updated) {
	let [loaded, hasWorker] = [false, Boolean(workers?.controller)];
	workers?.addEventListener("controllerchange", () => {
		if (hasWorker && loaded) {
			updated();
		} else if (hasWorker) {
			location.reload(); // or the old scripts might get the new game
		}
		hasWorker = true;
	});
	const response = await fetch("typelane.wasm");
	// The browser reuses the code that it has compiled only if it is handed the response itself.
	const [, { instance }] = await Promise.all([showProgress(response.clone(), progress), WebAssembly.instantiateStreaming(response, imports)]);
	loaded = true;
	// By now the worker finds the game in the browser's cache. An installed page may stay open for weeks, so it looks again.
	const lookForUpdate = () => workers?.register("worker.js").then((registration) => registration.update()).catch(() => {});
	document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
	lookForUpdate(); // It fails offline, and where storage is blocked. The game plays either way.
	return instance;
}
