// @ts-check
// Files in localStorage, one item each. An item is replaced whole or not at all, so a full storage damages nothing.

/** @typedef {{id: number, modified: number, size: number, binary: boolean}} Facts The first line of an item. */

const prefix = "typelane:";

/**
 * @param {string} code a name from errno.h, which Go turns into its own error
 * @returns {Error}
 */
export const failure = (code) => Object.assign(new Error(code), { code });

/**
 * A browser that blocks storage throws at any use of it. The game then has no files, and reports each failed save.
 * @returns {Storage | undefined}
 */
function readable() {
	try {
		return localStorage;
	} catch {
		return undefined;
	}
}

/**
 * @param {string} path
 * @param {string} item
 */
function put(path, item) {
	try {
		localStorage.setItem(prefix + path, item);
	} catch (error) {
		throw failure(error instanceof DOMException && error.name === "QuotaExceededError" ? "ENOSPC" : "EACCES");
	}
}

/** @returns {string[]} the path of every file */
export function paths() {
	return Object.keys(readable() ?? {}).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/**
 * @param {string} path
 * @returns {{facts: Facts, content: () => Uint8Array} | undefined}
 */
export function find(path) {
	const item = readable()?.getItem(prefix + path);
	if (item === undefined || item === null) {
		return undefined;
	}
	const end = item.indexOf("\n");
	/** @type {Facts} */
	const facts = JSON.parse(item.slice(0, end));
	const text = item.slice(end + 1);
	return { facts, content: () => (facts.binary ? Uint8Array.from(text, (c) => c.charCodeAt(0)) : new TextEncoder().encode(text)) };
}

/**
 * UTF-8 is kept as text, which takes the least room and can be read in the browser's tools.
 * @param {string} path
 * @param {Uint8Array} content
 */
export function store(path, content) {
	const id = find(path)?.facts.id ?? Math.floor(Math.random() * 2 ** 48);
	/** @type {Facts} */
	const facts = { id, modified: Date.now(), size: content.length, binary: false };
	let text;
	try {
		text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(content);
	} catch {
		facts.binary = true;
		text = Array.from(content, (byte) => String.fromCharCode(byte)).join("");
	}
	put(path, `${JSON.stringify(facts)}\n${text}`);
}

/** @param {string} path */
export function remove(path) {
	if (!find(path)) {
		throw failure("ENOENT");
	}
	localStorage.removeItem(prefix + path);
}

/**
 * The source goes first, so that a move needs no room for a second copy.
 * @param {string} from
 * @param {string} to
 */
export function move(from, to) {
	const item = readable()?.getItem(prefix + from) ?? "";
	remove(from);
	try {
		put(to, item);
	} catch (error) {
		put(from, item);
		throw error;
	}
}
