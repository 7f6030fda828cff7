// @ts-check
// All of a player's data as one file, and bringing it back. The game itself does the merging, in package scene/merge.

import { button, closeDialog, make, showDialog } from "./dialog.js";
import { decode } from "./items.js";
import { find, paths, undoable } from "./storage.js";

/** @typedef {import("./launcher.js").Launcher} Launcher */
/** @typedef {"keep" | "merge" | "replace"} Choice What to do where the export contradicts what is here. */
/** @typedef {"added" | "merged" | "replaced" | "kept" | "unusable"} Outcome */
/** @typedef {Record<Outcome, string[] | null> & {listsDiffer: boolean, error?: string}} Report */

const format = "typelane-export";
const version = 1;

/** @type {[Outcome, string][]} */
const headings = [
	["added", "Added"], ["merged", "Merged with yours"], ["replaced", "Replaced by the export's"],
	["kept", "Kept as you had it, so the export's is left out"], ["unusable", "Left out, since the export's is empty, damaged or too new"],
];

/**
 * Nobody expects an export to hold a list that they have deleted, as the copies for undoing and its original do.
 * @param {string} path
 * @param {string[]} all
 */
const isExported = (path, all) => !path.startsWith("/data/undo/") && all.includes(path.replace(/\/\.originals(\/[^/]+)\.gz$/, "$1"));

/** @returns {string} the stored files, as text where it is UTF-8 */
export function exportAll() {
	const all = paths().sort();
	const files = all.filter((path) => isExported(path, all)).flatMap((path) => {
		const content = stored(path);
		if (!content) {
			return [];
		}
		const { text, binary } = decode(content);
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

/** @param {string[]} names */
const listOf = (names) => make("ul", ...names.map((name) => make("li", name)));

/**
 * Runs while the game is stopped, so that all it had is stored and it reads what comes.
 * @param {Launcher} launcher
 * @param {Uint8Array} data an export
 */
export function offerImport(launcher, data) {
	const { kept, listsDiffer } = launcher.importExport(data, "keep", false);
	if (!kept) {
		finishImport(launcher, data, "keep");
		return;
	}
	const offer = (/** @type {string} */ label, /** @type {Choice} */ choice) =>
		button(label, () => launcher.restart(() => finishImport(launcher, data, choice)));
	showDialog("Import", [
		make("p", "These are different here and in the export. All else is added or merged either way."),
		listOf(kept),
		...(listsDiffer ? [make("p", "Merge lists keeps yours, and gives each list the export's entries and answers too.")] : []),
	], [
		button("Cancel", closeDialog), ...(listsDiffer ? [offer("Merge lists", "merge")] : []),
		offer("Keep mine", "keep"), offer("Replace mine", "replace"),
	]);
}

/**
 * Makes all of an import's changes or, if one fails, none.
 * @param {Launcher} launcher
 * @param {Uint8Array} data
 * @param {Choice} choice
 */
function finishImport(launcher, data, choice) {
	try {
		undoable(() => {
			const report = launcher.importExport(data, choice, true);
			if (report.error) {
				throw new Error(report.error);
			}
			const told = headings.flatMap(([outcome, heading]) => (report[outcome] ? [make("p", `${heading}: ${report[outcome].join(", ")}.`)] : []));
			showDialog("Imported", told.length > 0 ? told : [make("p", "The export holds nothing that is not here already.")]);
		});
	} catch (error) {
		showDialog("Not imported", [make("p", /** @type {Error} */ (error).message)]);
	}
}
