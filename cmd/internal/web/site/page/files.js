// @ts-check
// What the player can do with files: bring them in, download and delete them, and export and import everything.

import { clashes, exportAll, importAll, isExport, readExport } from "./backup.js";
import { button, closeDialog, make, showDialog } from "./dialog.js";
import { find, paths } from "./storage.js";

/** @typedef {import("./launcher.js").Launcher} Launcher */

/** More than the game reads of any file, so it still gives its own error and a huge file cannot fill the memory. */
const mostBytes = 2 ** 26 + 1;

/** What the player knows the game's own files as, by the starts of their paths. */
const meanings = Object.entries({
	"/config/configuration": "the options", "/config/keys": "the key bindings", "/state/practice": "what practice has learnt",
	"/state/saves/": "a game in progress", "/state/ghosts": "the ghost of a best run", "/state/bookmarks": "the places in books",
	"/state/columns": "the columns of the lists",
});

/** @param {string} path */
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * @param {string} name
 * @param {Uint8Array | string} content
 */
function download(name, content) {
	const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (content)], { type: "application/octet-stream" }));
	Object.assign(make("a"), { href, download: name }).click();
	setTimeout(() => URL.revokeObjectURL(href), 60_000); // no event tells when the download has it
}

/**
 * @param {Launcher} launcher
 * @param {() => void} choose opens the browser's file picker
 */
export function showFiles(launcher, choose) {
	const rows = paths().filter((path) => /^\/data\/(wordfiles|tracks)\/[^/]+$/.test(path)).sort().map((path) => make("li",
		make("span", nameOf(path)),
		button("Download", () => download(nameOf(path), find(path)?.content() ?? "")),
		button("Delete", () => askToDelete(launcher, path))));
	showDialog("Files", [
		rows.length > 0 ? make("ul", ...rows) : make("p", "You have no lists or tracks of your own yet."),
		make("p", "An export holds your lists, options, games and progress, to keep or to take to another browser."),
	], [
		button("Close", closeDialog),
		button("Export", () => download(`typelane-${new Date().toISOString().slice(0, 10)}.json`, exportAll())),
		button("Import", choose),
	]);
}

/**
 * @param {Launcher} launcher
 * @param {string} path
 */
function askToDelete(launcher, path) {
	showDialog("Delete", [make("p", `Delete ${nameOf(path)}? This cannot be undone.`)], [
		button("Keep it", closeDialog),
		button("Delete it", () => {
			closeDialog();
			launcher.restart(({ deleted }) => deleted.push(path));
		}),
	]);
}

/**
 * Hands lists and tracks to the game, and imports an export.
 * @param {Launcher} launcher
 * @param {File[]} files
 */
export async function bringIn(launcher, files) {
	const all = await Promise.all(files.map(async (file) => {
		// A folder cannot be read. It counts as an empty file, which the game refuses by name.
		const content = await file.slice(0, mostBytes).arrayBuffer().catch(() => new ArrayBuffer(0));
		return { name: file.name, data: new Uint8Array(content) };
	}));
	const exported = all.filter(({ data }) => isExport(data));
	closeDialog();
	launcher.restart(({ dropped }) => {
		dropped.push(...all.filter((file) => !exported.includes(file)));
		if (exported.length > 1) {
			showDialog("Not imported", [make("p", "Import one export at a time.")]);
		} else if (exported.length === 1) {
			reportFailure(() => offerImport(launcher, readExport(exported[0].data)));
		}
	});
}

/** @param {() => void} step of an import */
function reportFailure(step) {
	try {
		step();
	} catch (error) {
		const { message } = /** @type {Error} */ (error);
		const advice = new Map([
			["ENOSPC", "This browser has no room for it. Delete a list under Files, and try again."],
			["EACCES", "This browser lets the page store nothing. Allow it in the site's settings, and try again."],
		]);
		showDialog("Not imported", [make("p", advice.get(message) ?? message)]);
	}
}

/**
 * Runs while the game is stopped, so that all it had is stored and it reads what comes.
 * @param {Launcher} launcher
 * @param {import("./backup.js").Files} files
 */
function offerImport(launcher, files) {
	const finish = (/** @type {string[]} */ replaced) => {
		importAll(files, replaced);
		showDialog("Imported", [make("p", "The export's lists, games and progress are here.")]);
	};
	const differing = clashes(files);
	if (differing.length === 0) {
		finish([]);
		return;
	}
	const names = new Set(differing.map((path) => meanings.find(([start]) => path.startsWith(start))?.[1] ?? nameOf(path)));
	const choice = (/** @type {string[]} */ replaced) => () => launcher.restart(() => reportFailure(() => finish(replaced)));
	showDialog("Import", [
		make("p", "These are different here and in the export. All else is added either way."),
		make("ul", ...[...names].map((name) => make("li", name))),
	], [button("Cancel", closeDialog), button("Keep mine", choice([])), button("Replace mine", choice(differing))]);
}
