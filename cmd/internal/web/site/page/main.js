// @ts-check
// Wires the page to the game and loads it.

import { bringIn, downloadExport, showFiles } from "./files.js";
import { filesystem, workingFolder } from "./filesystem.js";
import { isBlocked, watch } from "./items.js";
import { watchOverStorage } from "./keeping.js";
import { listenToKeyboard } from "./keyboard.js";
import { Launcher } from "./launcher.js";
import { loadGame } from "./offline.js";
import { listenToPointer } from "./pointer.js";
import { Screen } from "./screen.js";
import { addTouch } from "./touch.js";

/**
 * What wasm_exec.js defines.
 * @typedef {object} GoRuntime
 * @property {object} fs
 * @property {object} process
 * @property {new () => {importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Go
 */
const runtime = /** @type {GoRuntime} */ (/** @type {unknown} */ (globalThis));

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const picker = /** @type {HTMLInputElement} */ (element("picker"));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));
const screen = new Screen(element("frame"), element("screen"));
const { line } = screen;

/** The other half of engine/page/window_js.go, which replaces the four handlers with its own. */
const terminal = {
	measure: () => screen.measure(),
	draw: (/** @type {string} */ frame) => screen.draw(JSON.parse(frame)),
	/** @type {((lines: string) => void) | undefined} */ oninput: undefined,
	/** @type {(() => void) | undefined} */ onresize: undefined,
	/** @type {(() => void) | undefined} */ onhide: undefined,
	/** @type {(() => void) | undefined} */ onclose: undefined,
};

/** @param {import("./launcher.js").Notice} [notice] */
function show(notice) {
	progress.hidden = true;
	element("notice").hidden = !notice;
	element("screen").hidden = Boolean(notice);
	element("heading").textContent = notice?.heading ?? "";
	element("details").textContent = notice?.details ?? "";
	for (const name of /** @type {const} */ (["again", "reset", "unlink"])) {
		element(name).hidden = !notice?.[name];
		element(name).onclick = notice?.[name] ?? null;
	}
	focus();
}

/** Of these, only one is ever shown, and the hidden ones refuse. */
function focus() {
	for (const id of ["line", "again", "reset", "unlink"]) {
		element(id).focus({ preventScroll: true });
	}
}

const launcher = new Launcher(show, () => terminal.onclose?.());

listenToKeyboard(line, addTouch(element("frame"), screen, (lines) => terminal.oninput?.(lines)));
listenToPointer(element("frame"), screen, (lines) => terminal.oninput?.(lines));
screen.watch(() => terminal.onresize?.());
watch((path) => launcher.changed(path));
// Another link to this page may differ only in its list.
addEventListener("hashchange", () => location.reload());
addEventListener("blur", () => terminal.onhide?.());
addEventListener("pagehide", () => terminal.onhide?.());
document.addEventListener("visibilitychange", () => document.hidden && terminal.onhide?.());
// A click that has selected text leaves it so, to be copied.
addEventListener("click", () => getSelection()?.toString() || focus());

addEventListener("dragover", (event) => {
	event.preventDefault();
	document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
	event.preventDefault();
	document.body.classList.remove("dropping");
	if (event.dataTransfer?.files.length) {
		bringIn(launcher, [...event.dataTransfer.files]);
	}
});
element("choose").addEventListener("click", () => picker.click());
element("files").addEventListener("click", () => {
	terminal.onhide?.(); // so that an export has the game as it stands
	element("full").hidden = true;
	showFiles(launcher, () => picker.click());
});
element("keep").addEventListener("click", () => terminal.onhide?.());
watchOverStorage(downloadExport);
element("update").addEventListener("click", () => location.reload()); // which saves the game
element("dialog").addEventListener("close", focus);
element("blocked").hidden = !isBlocked();
addEventListener("storagefull", () => (element("full").hidden = false));
picker.addEventListener("change", async () => {
	await bringIn(launcher, [...(picker.files ?? [])]);
	picker.value = ""; // or choosing the same file again would be no change
});

Object.assign(globalThis, { terminal, launcher });
Object.assign(runtime.fs, filesystem);
Object.assign(runtime.process, { cwd: () => workingFolder });

let failure = { heading: "typelane did not load.", details: "Check that you are online." };
try {
	const go = new runtime.Go();
	const instance = await loadGame(go.importObject, progress, () => (element("update").hidden = false));
	failure = { heading: "typelane has stopped.", details: "What was saved is still here." };
	await go.run(instance);
} catch (error) {
	console.error(error);
}
show({ ...failure, again: () => location.reload() });
