// @ts-check
// One row of the grid. Whatever the game draws reaches the page through textContent, and so is never markup.

import { paintShape } from "./shapes.js";

/** @typedef {{color: string, background: string, classes: string}} Look An empty colour is the theme's. */
/** @typedef {string | [cluster: string, columns: number]} Text That of a run. A wide cluster comes with its columns. */
/**
 * @typedef {object} Run ASCII text, or any other single cluster, since a font keeps only ASCII to the columns.
 * @property {string} text
 * @property {number} columns
 * @property {Look} look
 * @property {boolean} isCluster
 */

/** @type {Run} */
const blank = { text: " ", columns: 1, look: { color: "", background: "", classes: "" }, isCluster: false };

export class Row {
	element = document.createElement("div");
	/** @type {Run[]} one for each column */
	#cells;
	#cellSize;
	/** @type {Map<number, Run & {span: HTMLElement}>} by their first column */
	#shown = new Map();

	/**
	 * @param {number} columns
	 * @param {import("./shapes.js").CellSize} cellSize
	 */
	constructor(columns, cellSize) {
		this.#cells = Array(columns).fill(blank);
		this.#cellSize = cellSize;
	}

	/**
	 * @param {number} x
	 * @param {Look} look
	 * @param {Text} given
	 */
	put(x, look, given) {
		const [text, columns] = typeof given === "string" ? [given, 1] : given;
		const isCluster = /[^ -~]/.test(text);
		const texts = isCluster ? [text] : [...text];
		for (let i = 0; i < texts.length && x + i < this.#cells.length; i++) {
			this.#cells[x + i] = { text: texts[i], columns, look, isCluster };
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
				shown = { ...run, span: this.#span(run) };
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
	 * @returns {Run} the longest that starts there
	 */
	#runAt(x) {
		const run = { ...this.#cells[x] };
		for (let next = this.#cells[x + 1]; !run.isCluster && next?.look === run.look && !next.isCluster; next = this.#cells[x + run.columns]) {
			run.text += next.text;
			run.columns++;
		}
		return run;
	}

	/**
	 * @param {Run} run
	 * @returns {HTMLElement}
	 */
	#span({ text, columns, look, isCluster }) {
		const span = document.createElement("span");
		span.textContent = text;
		span.className = look.classes;
		span.style.setProperty("--columns", String(columns));
		span.style.setProperty("--tone", look.color);
		span.style.setProperty("--behind", look.background);
		if (isCluster) {
			span.classList.add("cluster");
			paintShape(span, text, this.#cellSize);
		}
		return span;
	}
}
