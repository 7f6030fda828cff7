// @ts-check
// Files, made of items.
//
// A file is one item, except for a log. Tabs see each other's writes late, so two that added to the same item would lose
// a line. Each tab adds to a log in items of its own, called pieces, which are read after the log's first item.

import { drop, failure, get, isLog, isTemporary, keys, mark, pack, pathOf, thisTab, unpack } from "./items.js";
import { isReceipt, put, putFile } from "./receipts.js";

/** @typedef {import("./items.js").Stored} Stored */

/** @returns {string[]} the path of every file */
export const paths = () => [...new Set(keys().filter((key) => !isReceipt(key)).map(pathOf))];

/**
 * @param {string} path
 * @returns {string[]} the keys of a log's pieces, or of another file's receipts, oldest first
 */
const furtherKeys = (path) => keys().filter((key) => key.startsWith(path + mark)).sort();

/** @param {string} path */
const piecesOf = (path) => (isLog(path) ? furtherKeys(path) : []);

/**
 * @param {string} key
 * @returns {Stored | undefined}
 */
function itemAt(key) {
	const item = get(key);
	return item === undefined ? undefined : unpack(item);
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
 * @param {string} path
 * @param {Uint8Array} content
 */
export function store(path, content) {
	(isLog(path) ? put : putFile)(path, pack(content, itemAt(path)?.facts.id));
	piecesOf(path).forEach(drop);
}

/**
 * @param {string} path of a log
 * @param {Uint8Array} content
 */
export function append(path, content) {
	const last = piecesOf(path).at(-1);
	const number = last ? parseInt(last.slice(path.length + mark.length), 10) + 1 : 0;
	const key = last?.endsWith(`-${thisTab}`) ? last : `${path}${mark}${String(number).padStart(8, "0")}-${thisTab}`;
	const old = itemAt(key);
	put(key, pack(joined([old?.content() ?? new Uint8Array(), content]), old?.facts.id));
}

/** @param {string} path */
export function remove(path) {
	if (!find(path)) {
		throw failure("ENOENT");
	}
	[path, ...(isTemporary(path) ? [] : furtherKeys(path))].forEach(drop);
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
		if (content && isLog(to)) {
			(find(to) ? store : append)(to, content()); // another tab may begin the same log at the same moment
		} else {
			putFile(to, item);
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
