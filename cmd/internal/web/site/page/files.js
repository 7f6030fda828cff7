// @ts-check
// What the player can do with files: bring them in, download and delete them, and export and import everything.

import { exportAll, isExport, offerImport } from "./backup.js";
import { button, closeDialog, make, showDialog } from "./dialog.js";
import { advice, installButtons } from "./keeping.js";
import { find, paths } from "./storage.js";

/** @typedef {import("./launcher.js").Launcher} Launcher */

/** More than the game reads of any file, so it still gives its own error and a huge file cannot fill the memory. */
const mostBytes = 2 ** 26 + 1;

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

export const downloadExport = () => download(`typelane-${new Date().toISOString().slice(0, 10)}.json`, exportAll());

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
		...advice(),
	], [
		button("Close", closeDialog),
		button("Export", downloadExport),
		button("Import", choose),
		...installButtons(),
	]);
}

/**
 * @param {Launcher} launcher
 * @param {string} path
 */
function askToDelete(launcher, path) {
	const way = path.startsWith("/data/wordfiles/") ? "You can undo this in Wordfile Select." : "This cannot be undone.";
	showDialog("Delete", [make("p", `Delete ${nameOf(path)}? ${way}`)], [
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
			offerImport(launcher, exported[0].data);
		}
	});
}
