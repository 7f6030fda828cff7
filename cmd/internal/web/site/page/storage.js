// @ts-check
// Files in localStorage. An item is replaced whole or not at all, so a full storage damages nothing.
//
// A file is one item, except for a log. Tabs see each other's writes late, so two that added to the same item would lose
// a line. Each tab adds to a log in items of its own, called pieces, which are read after the log's first item.

/** @typedef {{id: number, modified: number, size: number, binary: boolean}} Facts The first line of an item. */
/** @typedef {{facts: Facts, content: () => Uint8Array}} Stored */

const prefix = "typelane:";

/** No path holds this, and in a piece's key it follows the log's. */
const pieceMark = "//";

const thisTab = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {Map<string, string>} A file that is still being written is no other tab's business, and all use the same name. */
const temporaries = new Map();

/** @param {string} path */
const isTemporary = (path) => path.endsWith("/.typelane.tmp");

/** @param {string} path */
export const isLog = (path) => /^\/state\/[^/]+\.jsonl$/.test(path);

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

/** @returns {string[]} without the prefix */
const keys = () => Object.keys(readable() ?? {}).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));

/** @param {string} key */
const get = (key) => (isTemporary(key) ? temporaries.get(key) : readable()?.getItem(prefix + key)) ?? undefined;

/** @param {string} key */
const drop = (key) => (isTemporary(key) ? temporaries.delete(key) : localStorage.removeItem(prefix + key));

/**
 * @param {string} key
 * @param {string} item
 */
function put(key, item) {
	if (isTemporary(key)) {
		temporaries.set(key, item);
		return;
	}
	try {
		localStorage.setItem(prefix + key, item);
	} catch (error) {
		const full = error instanceof DOMException && error.name === "QuotaExceededError";
		if (full) {
			dispatchEvent(new Event("storagefull"));
		}
		throw failure(full ? "ENOSPC" : "EACCES");
	}
}

/** @returns {string[]} the path of every file */
export const paths = () => [...new Set(keys().map((key) => key.split(pieceMark)[0]))];

/**
 * @param {string} path
 * @returns {string[]} their keys, oldest first
 */
const piecesOf = (path) => (isLog(path) ? keys().filter((key) => key.startsWith(path + pieceMark)).sort() : []);

/**
 * @param {string} key
 * @returns {Stored | undefined}
 */
function itemAt(key) {
	const item = get(key);
	if (item === undefined) {
		return undefined;
	}
	const end = item.indexOf("\n");
	/** @type {Facts} */
	const facts = JSON.parse(item.slice(0, end));
	const text = item.slice(end + 1);
	return { facts, content: () => (facts.binary ? Uint8Array.from(text, (c) => c.charCodeAt(0)) : new TextEncoder().encode(text)) };
}

/** @param {Uint8Array[]} parts */
function joined(parts) {
	const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
	let at = 0;
	for (const part of parts) {
		whole.set(part, at);
		at += part.length;
	}
	return whole;
}

/**
 * @param {string} path
 * @returns {Stored | undefined}
 */
export function find(path) {
	const items = [path, ...piecesOf(path)].flatMap((key) => itemAt(key) ?? []);
	if (items.length <= 1) {
		return items[0];
	}
	const size = items.reduce((sum, { facts }) => sum + facts.size, 0);
	const { modified } = items[items.length - 1].facts;
	return { facts: { ...items[0].facts, size, modified }, content: () => joined(items.map((item) => item.content())) };
}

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
 * @param {string} key
 * @param {Uint8Array} content
 */
function putContent(key, content) {
	const { text, binary } = decode(content);
	/** @type {Facts} */
	const facts = { id: itemAt(key)?.facts.id ?? Math.floor(Math.random() * 2 ** 48), modified: Date.now(), size: content.length, binary };
	put(key, `${JSON.stringify(facts)}\n${text}`);
}

/**
 * @param {string} path
 * @param {Uint8Array} content
 */
export function store(path, content) {
	putContent(path, content);
	piecesOf(path).forEach(drop);
}

/**
 * @param {string} path of a log
 * @param {Uint8Array} content
 */
export function append(path, content) {
	const last = piecesOf(path).at(-1);
	const number = last ? parseInt(last.slice(path.length + pieceMark.length), 10) + 1 : 0;
	const key = last?.endsWith(`-${thisTab}`) ? last : `${path}${pieceMark}${String(number).padStart(8, "0")}-${thisTab}`;
	putContent(key, joined([itemAt(key)?.content() ?? new Uint8Array(), content]));
}

/** @param {string} path */
export function remove(path) {
	if (!find(path)) {
		throw failure("ENOENT");
	}
	[path, ...piecesOf(path)].forEach(drop);
}

/**
 * The source goes first, so that a move needs no room for a second copy.
 * @param {string} from
 * @param {string} to
 */
export function move(from, to) {
	const [item, content] = [get(from) ?? "", find(from)?.content];
	remove(from);
	try {
		// The game moves a file to a log only to begin it, and another tab may have done so at the same moment.
		if (content && isLog(to)) {
			append(to, content());
		} else {
			put(to, item);
		}
	} catch (error) {
		put(from, item);
		throw error;
	}
}

/** @param {() => void} change if it throws, every file is put back as it was */
export function undoable(change) {
	const before = new Map(keys().map((key) => [key, get(key) ?? ""]));
	try {
		change();
	} catch (error) {
		keys().filter((key) => get(key) !== before.get(key)).forEach(drop); // first, to make room
		before.forEach((item, key) => put(key, item));
		throw error;
	}
}

/**
 * @param {string} path
 * @param {() => void} changed is called when another tab has changed the file
 */
export const watch = (path, changed) => addEventListener("storage", (event) => event.key === prefix + path && changed());
