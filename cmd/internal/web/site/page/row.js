// @ts-check
// One row of the grid, as spans.

import { stretches } from "./shapes.js";

/** @typedef {import("./look.js").Look} Look */
/** @typedef {string | [cluster: string, columns: number]} Text That of a run. A wide cluster comes with its columns. */
/**
 * @typedef {object} Run ASCII text, or any other single cluster, since a font keeps only ASCII to the columns.
 * @property {string} text
 * @property {number} columns
 * @property {Look} look
 * @property {string} cluster "" for ASCII
 */

export class Row {
	element = document.createElement("div");
	/** @type {Run[]} one for each column */
	#cells;
	/** @type {Map<number, Run & {span: HTMLElement}>} by their first column */
	#shown = new Map();

	/**
	 * @param {number} columns
	 * @param {Look} plain
	 */
	constructor(columns, plain) {
		this.#cells = Array(columns).fill({ text: " ", columns: 1, look: plain, cluster: "" });
	}

	/**
	 * @param {number} x
	 * @param {Look} look
	 * @param {Text} given
	 */
	put(x, look, given) {
		const [text, columns] = typeof given === "string" ? [given, 1] : given;
		const cluster = /[^ -~]/.test(text) ? text : "";
		const texts = cluster ? [text] : [...text];
		for (let i = 0; i < texts.length && x + i < this.#cells.length; i++) {
			this.#cells[x + i] = { text: texts[i], columns, look, cluster };
		}
	}

	/** Shows what has been put. The spans that stay the same are left alone, so a frame is little work for a phone. */
	show() {
		const old = this.#shown;
		this.#shown = new Map();
		/** @type {HTMLElement | undefined} */
		let previous;
		for (let x = 0; x < this.#cells.length; ) {
			const run = this.#runAt(x);
			let shown = old.get(x);
			if (shown?.text === run.text && shown.look === run.look) {
				old.delete(x);
			} else {
				shown = { ...run, span: run.look.span(run.text, run.columns, run.cluster) };
				this.element.insertBefore(shown.span, previous ? previous.nextSibling : this.element.firstChild);
			}
			this.#shown.set(x, shown);
			previous = shown.span;
			x += run.columns;
		}
		old.forEach(({ span }) => span.remove());
	}

	/**
	 * @param {number} x
	 * @returns {Run} the longest that starts there. A shape that can be stretched takes in its repeats.
	 */
	#runAt(x) {
		const run = { ...this.#cells[x] };
		const joins = !run.cluster || stretches(run.cluster);
		for (let next = this.#cells[x + 1]; joins && next?.look === run.look && next.cluster === run.cluster; next = this.#cells[x + run.columns]) {
			run.text += next.text;
			run.columns++;
		}
		return run;
	}
}
