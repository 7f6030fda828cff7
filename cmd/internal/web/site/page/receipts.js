// @ts-check
// Keeps two tabs from writing over each other.
//
// Tabs see each other's writes late, and no lock can mend that: a page that is closing cannot wait for one, and holding it
// would not show a tab the last holder's write. So while there are other tabs, each write leaves a receipt, an item of its
// own with the file before and after. The file names the receipts whose changes it includes. A receipt that the file does
// not name is that of a write which was written over, and whichever tab sees it has the game merge its change in.

import { drop, failure, get, isLog, isTemporary, keys, mark, pathOf, thisTab, tryPut, unpack } from "./items.js";

/** How long a receipt is kept, in milliseconds. It is far longer than a tab takes to see another's write. */
const lifetime = 60_000;

let writes = 0;
let hasCompany = false;
/** @type {{path: string, name: string} | undefined} the receipt whose change is being made again */
let redoing;

// A tab says hello long before its game has loaded, so each knows of the other by the time that both can write.
const tabs = new BroadcastChannel("typelane");
tabs.addEventListener("message", ({ data }) => {
	hasCompany = true;
	if (data === "hello") {
		tabs.postMessage("welcome");
	}
});
tabs.postMessage("hello");
addEventListener("pageshow", () => tabs.postMessage("hello")); // tabs may have opened while the browser kept this page frozen

/** @param {string} key */
export const isReceipt = (key) => key.includes(mark) && !isLog(pathOf(key));

/** @param {string} name of a receipt, which starts with its time */
const isYoung = (name) => parseInt(name, 10) > Date.now() - lifetime;

/**
 * @param {string} path
 * @returns {Set<string> | undefined} the receipts that a file names, unless it is gone or has been damaged by hand
 */
function includedIn(path) {
	try {
		return new Set(unpack(get(path) ?? "").facts.includes);
	} catch {
		return undefined;
	}
}

/** @returns {{key: string, path: string, name: string, lost: boolean}[]} each file's in the order of their writes */
function receipts() {
	const all = keys().filter(isReceipt).sort();
	const included = new Map([...new Set(all.map(pathOf))].map((path) => [path, includedIn(path)]));
	return all.map((key) => {
		const [path, name] = key.split(mark);
		return { key, path, name, lost: included.get(path)?.has(name) === false };
	});
}

/** @param {boolean} evenYoung */
const dropSpent = (evenYoung) => receipts().filter(({ name, lost }) => !lost && (evenYoung || !isYoung(name))).forEach(({ key }) => drop(key));

/**
 * Stores an item. Receipts give way if it needs their room.
 * @param {string} key
 * @param {string} item
 */
export function put(key, item) {
	if (tryPut(key, item)) {
		return;
	}
	dropSpent(true);
	if (!tryPut(key, item)) {
		dispatchEvent(new Event("storagefull"));
		throw failure("ENOSPC");
	}
}

/**
 * @param {string} item
 * @param {string[]} names
 * @returns {string} the item, naming just these receipts
 */
const naming = (item, names) =>
	JSON.stringify({ ...unpack(item).facts, includes: names.length > 0 ? names : undefined }) + item.slice(item.indexOf("\n"));

/**
 * Replaces the item of a file that is no log.
 * @param {string} path
 * @param {string} item
 */
export function putFile(path, item) {
	const included = includedIn(path);
	// A name is seen before its receipt is, so a young one stays even without it.
	const names = new Set([...(included ?? [])].filter((name) => isYoung(name) || get(path + mark + name) !== undefined));
	if (redoing?.path === path) {
		put(path, naming(item, [...names.add(redoing.name)]));
	} else if (hasCompany && !isTemporary(path)) {
		dropSpent(false);
		const name = `${Date.now()}-${String(++writes).padStart(8, "0")}-${thisTab}`;
		const receipt = JSON.stringify({ before: included && naming(get(path) ?? "", []), after: naming(item, []) });
		put(path, naming(item, [...names, name]));
		tryPut(path + mark + name, receipt); // the write must not fail for want of room for its receipt
	} else {
		put(path, naming(item, [...names]));
	}
}

/**
 * Has each change that was written over made again.
 * @param {(path: string, before: Uint8Array | undefined, after: Uint8Array) => boolean} redo reports whether it succeeded
 */
export function settle(redo) {
	for (const { key, path, name } of receipts().filter(({ lost }) => lost)) {
		redoing = { path, name };
		try {
			/** @type {{before?: string, after: string}} */
			const { before, after } = JSON.parse(get(key) ?? "");
			if (redo(path, before === undefined ? undefined : unpack(before).content(), unpack(after).content())) {
				putFile(path, get(path) ?? ""); // the file names the receipt even if it needed no change
			}
		} catch {
			// The storage is full, or the receipt was damaged by hand. Either way it stays, for the next try.
		} finally {
			redoing = undefined;
		}
	}
	dropSpent(false);
}
