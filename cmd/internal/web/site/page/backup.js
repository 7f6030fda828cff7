// @ts-check
// All of a player's data as one file, and bringing it back.

import { decode, find, isLog, paths, store, undoable } from "./storage.js";

/** @typedef {Map<string, Uint8Array>} Files Contents by path. */

const format = "typelane-export";
const version = 1;

/** @returns {string} every stored file, as text where it is UTF-8 */
export function exportAll() {
	const files = paths().sort().map((path) => {
		const { text, binary } = decode(stored(path) ?? new Uint8Array());
		return binary ? { path, base64: btoa(text) } : { path, text };
	});
	return `${JSON.stringify({ format, version, files }, null, "\t")}\n`;
}

/** @param {string} path */
function stored(path) {
	try {
		return find(path)?.content();
	} catch {
		return undefined; // an item that was damaged by hand must not hold back the rest
	}
}

/** @param {Uint8Array} data */
export const isExport = (data) => new RegExp(`^\\s*{\\s*"format":\\s*"${format}"`).test(new TextDecoder().decode(data.subarray(0, 100)));

/**
 * @param {Uint8Array} data
 * @returns {Files}
 * @throws {Error} with a message for the player
 */
export function readExport(data) {
	/** @type {Files} */
	const files = new Map();
	let newer = false;
	try {
		/** @type {{version: number, files: {path: string, text?: string, base64: string}[]}} */
		const all = JSON.parse(new TextDecoder().decode(data));
		newer = all.version > version;
		for (const { path, text, base64 } of all.files) {
			if (!/^(\/(?!\.\.?(\/|$))[^/\0]+)+$/.test(path)) {
				throw new Error(path);
			}
			files.set(path, typeof text === "string" ? new TextEncoder().encode(text) : Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)));
		}
		if (all.version === version) {
			return files;
		}
	} catch {
		// The message below says all that the player can use.
	}
	throw new Error(newer ? "This export is from a newer typelane. Import it there." : "This export is damaged. Export it again.");
}

/**
 * @param {Files} files
 * @returns {string[]} the paths at which something else is stored, and cannot be joined with what comes
 */
export function clashes(files) {
	return [...files].filter(([path, content]) => {
		const old = stored(path);
		return old && !isLog(path) && (old.length !== content.length || old.some((byte, i) => byte !== content[i]));
	}).map(([path]) => path);
}

/**
 * Stores all of the files or, if that fails, none.
 * @param {Files} files
 * @param {string[]} replaced the only paths at which anything may be lost
 */
export function importAll(files, replaced) {
	undoable(() => {
		for (const [path, content] of files) {
			const old = stored(path);
			if (old && isLog(path)) {
				store(path, joinLogs(old, content));
			} else if (!old || replaced.includes(path)) {
				store(path, content);
			}
		}
	});
}

/**
 * Puts the lines of two logs in order of time. One that both have is kept once.
 * @param {Uint8Array} ours
 * @param {Uint8Array} theirs
 */
function joinLogs(ours, theirs) {
	const linesOf = (/** @type {Uint8Array} */ log) => new TextDecoder().decode(log).split("\n").filter(Boolean);
	const timeOf = (/** @type {string} */ line) => Date.parse(/"time":"([^"]*)"/.exec(line)?.[1] ?? "") || 0;
	const known = new Set(linesOf(ours));
	const lines = [...linesOf(ours), ...linesOf(theirs).filter((line) => !known.has(line))];
	const dated = lines.map((line) => ({ line, time: timeOf(line) })).sort((a, b) => a.time - b.time);
	return new TextEncoder().encode(dated.map(({ line }) => `${line}\n`).join(""));
}
