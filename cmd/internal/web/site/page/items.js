// @ts-check
// Items in localStorage. An item is replaced whole or not at all, so a full storage damages nothing.

/**
 * The first line of an item. The rest is its content.
 * @typedef {{id: number, modified: number, size: number, binary: boolean, includes?: string[]}} Facts
 */
/** @typedef {{facts: Facts, content: () => Uint8Array}} Stored */

const prefix = "typelane:";

/** A key is a file's path, which never holds this. In the keys of the file's further items, it follows the path. */
export const mark = "//";

export const thisTab = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {Map<string, string>} A file that is still being written is no other tab's business, and all use the same name. */
const temporaries = new Map();

/** @param {string} path */
export const isTemporary = (path) => path.endsWith("/.typelane.tmp");

/** @param {string} path */
export const isLog = (path) => /^\/state\/[^/]+\.jsonl$/.test(path);

/** @param {string} key */
export const pathOf = (key) => key.split(mark)[0];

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

export const isBlocked = () => !readable();

export const keys = () => Object.keys(readable() ?? {}).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));

/** @param {string} key */
export const get = (key) => (isTemporary(key) ? temporaries.get(key) : readable()?.getItem(prefix + key)) ?? undefined;

/** @param {string} key */
export const drop = (key) => (isTemporary(key) ? temporaries.delete(key) : localStorage.removeItem(prefix + key));

/**
 * @param {string} key
 * @param {string} item
 * @returns {boolean} whether there was room
 */
export function tryPut(key, item) {
	try {
		if (isTemporary(key)) {
			temporaries.set(key, item);
		} else {
			localStorage.setItem(prefix + key, item);
			queueMicrotask(() => dispatchEvent(new Event("stored"))); // once the game has returned to the page
		}
		return true;
	} catch (error) {
		if (error instanceof DOMException && error.name === "QuotaExceededError") {
			return false;
		}
		throw failure("EACCES");
	}
}

/** @param {(path: string) => void} changed is called when another tab has changed an item of a file */
export const watch = (changed) => addEventListener("storage", ({ key }) => key?.startsWith(prefix) && changed(pathOf(key.slice(prefix.length))));

/**
 * UTF-8 is kept as text, which takes the least room and can be read in the browser's tools.
 * @param {Uint8Array} content
 * @returns {{text: string, binary: boolean}} binary text has a character for each byte
 */
export function decode(content) {
	try {
		return { text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(content), binary: false };
	} catch {
		return { text: Array.from(content, (byte) => String.fromCharCode(byte)).join(""), binary: true };
	}
}

/**
 * @param {Uint8Array} content
 * @param {number} id which stays the same while a file is written in place
 * @returns {string} an item
 */
export function pack(content, id = Math.floor(Math.random() * 2 ** 48)) {
	const { text, binary } = decode(content);
	/** @type {Facts} */
	const facts = { id, modified: Date.now(), size: content.length, binary };
	return `${JSON.stringify(facts)}\n${text}`;
}

/**
 * @param {string} item
 * @returns {Stored}
 */
export function unpack(item) {
	const end = item.indexOf("\n");
	/** @type {Facts} */
	const facts = JSON.parse(item.slice(0, end));
	const text = item.slice(end + 1);
	return { facts, content: () => (facts.binary ? Uint8Array.from(text, (c) => c.charCodeAt(0)) : new TextEncoder().encode(text)) };
}
