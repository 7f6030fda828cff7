// @ts-check
// Starts the game, and starts it again after Quit or with dropped files. Its other half is cmd/typelane/main_js.go.

import { move } from "./storage.js";

/** @typedef {{name: string, data: Uint8Array}} DroppedFile */
/** @typedef {{heading: string, details?: string, again?: () => void, reset?: () => void}} Notice */

/** More than the game reads of any file, so it still gives its own error and a huge file cannot fill the memory. */
const mostBytes = 2 ** 26 + 1;

const configuration = "/config/configuration.json";

export class Launcher {
	/** The options in the page's address, which the game reads at each start. */
	options = [...new URLSearchParams(location.search)];

	/** @type {((files: DroppedFile[]) => void) | undefined} set while the game is not running */
	#start;
	/** @type {DroppedFile[] | undefined} set while a start is waiting for the game */
	#waiting = [];
	#show;
	#close;

	/**
	 * @param {(notice?: Notice) => void} show covers the screen with a notice, or with none uncovers it
	 * @param {() => void} close asks a running game to save and end
	 */
	constructor(show, close) {
		this.#show = show;
		this.#close = close;
	}

	/**
	 * The game calls this once it is loaded, and each time that it ends.
	 * @param {(files: DroppedFile[]) => void} start
	 * @param {string} complaints what a terminal would show on standard error
	 * @param {boolean} failed whether the options were too bad to start with
	 */
	idle(start, complaints, failed) {
		this.#start = start;
		if (this.#waiting) {
			queueMicrotask(() => this.#launch()); // once the game has returned to the page
		} else if (failed) {
			this.#show({ heading: "typelane cannot start.", details: complaints, reset: () => this.#reset(complaints) });
		} else {
			this.#show({ heading: "Thanks for playing.", details: complaints, again: () => this.#launch() });
		}
	}

	/** @param {File[]} files */
	async drop(files) {
		const dropped = await Promise.all(files.map(async (file) => {
			// A folder cannot be read. It counts as an empty file, which the game refuses by name.
			const content = await file.slice(0, mostBytes).arrayBuffer().catch(() => new ArrayBuffer(0));
			return { name: file.name, data: new Uint8Array(content) };
		}));
		this.#waiting = [...(this.#waiting ?? []), ...dropped];
		if (this.#start) {
			this.#launch();
		} else {
			this.#close();
		}
	}

	#launch() {
		const [start, files] = [this.#start, this.#waiting ?? []];
		this.#start = this.#waiting = undefined;
		this.#show();
		start?.(files);
	}

	/**
	 * A page has no editor to mend the options with, so it drops those in its address, or sets a bad file aside.
	 * @param {string} complaints
	 */
	#reset(complaints) {
		if (complaints.includes(configuration)) {
			move(configuration, `${configuration}.${Date.now()}`);
		}
		location.assign(location.pathname);
	}
}
