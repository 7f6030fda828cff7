// @ts-check
// Starts the game, and starts it again after Quit or to change its files. Its other half is cmd/typelane/main_js.go.

import { copyText, showLink } from "./dialog.js";
import { settle } from "./receipts.js";
import { move } from "./storage.js";

/** @typedef {{name: string, data: Uint8Array}} DroppedFile */
/** @typedef {{heading: string, details?: string, again?: () => void, reset?: () => void, unlink?: () => void}} Notice */
/** @typedef {{dropped: DroppedFile[], deleted: string[]}} Errands What the game is to do with files as it starts. */
/** @typedef {Errands & {query: string[][], fragment: string, chosen: string[], opened: boolean}} Request */
/**
 * What the game does for the page, whether or not it is being played.
 * @typedef {object} Game
 * @property {(path: string) => void} changed tells it that another tab has changed a file
 * @property {(path: string, before: Uint8Array | undefined, after: Uint8Array) => boolean} redo
 * @property {(data: Uint8Array, choice: import("./backup.js").Choice, apply: boolean) => string} importExport returns a report as JSON
 */

const configuration = "/config/configuration.json";

export class Launcher {
	/** @type {Game | undefined} set by the game once it is loaded */
	game;

	/** @type {((request: Request) => void) | undefined} set while the game is not running */
	#start;
	/** @type {((errands: Errands) => void)[]} while there are any, a start is waiting for the game to end */
	#waiting = [() => {}];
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
	 * @param {(request: Request) => void} start
	 * @param {string} complaints what a terminal would show on standard error
	 * @param {"link" | "options" | ""} fault what was too bad to start with: the page's address, or the stored options
	 */
	idle(start, complaints, fault) {
		this.#start = start;
		if (this.#waiting.length > 0) {
			queueMicrotask(() => this.#launch()); // once the game has returned to the page
		} else if (fault === "link") {
			this.#show({ heading: "This link starts no game.", details: complaints, unlink: () => location.assign(location.pathname) });
		} else if (fault === "options") {
			this.#show({ heading: "typelane cannot start.", details: "The options that it has stored are damaged.", reset: resetOptions });
		} else {
			this.#show({ heading: "Thanks for playing.", details: complaints, again: () => this.#launch() });
		}
	}

	/**
	 * The game calls this for each option that the player chooses. The history entry keeps the keys, so that after a
	 * reload the choice still beats the address.
	 * @param {string} key
	 * @param {boolean} stored
	 */
	chose(key, stored) {
		const before = chosen();
		// Browsers limit how often the entry may be replaced, and a held key changes an option many times.
		if (before.includes(key) !== stored) {
			history.replaceState({ chosen: stored ? [...before, key] : before.filter((other) => other !== key) }, "");
		}
	}

	/** @param {string} rest the query and the fragment of a link that the game has made */
	share(rest) {
		queueMicrotask(() => showLink(new URL(rest, location.href).href)); // once the game has returned to the page
	}

	/** @param {string} text */
	copy(text) {
		return Promise.resolve(text).then(copyText); // once the game has returned to the page
	}

	/** @param {string} path of a file that another tab has changed */
	changed(path) {
		this.#settle();
		this.game?.changed(path);
	}

	/**
	 * The game must be stopped.
	 * @param {Uint8Array} data
	 * @param {import("./backup.js").Choice} choice
	 * @param {boolean} apply without it, nothing is changed
	 * @returns {import("./backup.js").Report}
	 */
	importExport(data, choice, apply) {
		return JSON.parse(this.game?.importExport(data, choice, apply) ?? "");
	}

	#settle() {
		if (this.game) {
			settle(this.game.redo);
		}
	}

	/** @param {(errands: Errands) => void} meanwhile runs when the game has saved and ended, before it starts again */
	restart(meanwhile) {
		this.#waiting.push(meanwhile);
		if (this.#start) {
			this.#launch();
		} else {
			this.#close();
		}
	}

	#launch() {
		const start = this.#start;
		this.#settle(); // two tabs may have closed before either saw the other's last write
		/** @type {Errands} */
		const errands = { dropped: [], deleted: [] };
		for (const meanwhile of this.#waiting.splice(0)) {
			meanwhile(errands);
		}
		const opened = history.state === null;
		history.replaceState({ chosen: chosen() }, "");
		this.#start = undefined;
		this.#show();
		start?.({ ...errands, query: [...new URLSearchParams(location.search)], fragment: location.hash.slice(1), chosen: chosen(), opened });
	}
}

/** A page has no editor to mend the options with, so it sets them aside. */
function resetOptions() {
	move(configuration, `${configuration}.${Date.now()}`);
	location.reload();
}

/** @returns {string[]} the keys of the options that have been chosen since the address was opened */
const chosen = () => history.state?.chosen ?? [];
