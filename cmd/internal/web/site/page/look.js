// @ts-check
// Colours and attributes, and the spans that wear them. What the game draws gets here as textContent, and so is never markup.

import { paintShape } from "./shapes.js";

export class Look {
	#cell;
	#plain = document.createElement("span");
	/** @type {Map<string, HTMLElement>} */
	#clusters = new Map();

	/**
	 * @param {string} color an empty one is the theme's
	 * @param {string} background likewise
	 * @param {string} classes the attributes
	 * @param {import("./shapes.js").CellSize} cell
	 */
	constructor(color, background, classes, cell) {
		this.#cell = cell;
		this.#plain.className = classes;
		if (classes.includes("reverse")) {
			const usual = classes.includes("dim") ? "var(--faint)" : "var(--theme-ink)";
			[color, background] = [background || "var(--theme-paper)", color || usual];
		}
		Object.assign(this.#plain.style, { color, backgroundColor: background });
	}

	/**
	 * Copying a span is many times quicker than styling a new one.
	 * @param {string} text
	 * @param {number} columns
	 * @param {string} cluster what the text repeats, or "" for ASCII
	 * @returns {HTMLElement}
	 */
	span(text, columns, cluster) {
		const span = /** @type {HTMLElement} */ ((cluster ? this.#templateOf(cluster) : this.#plain).cloneNode());
		span.textContent = text;
		if (columns > 1) {
			span.style.width = `${(columns * this.#cell.width) / devicePixelRatio}px`;
		}
		return span;
	}

	/** @param {string} cluster */
	#templateOf(cluster) {
		let template = this.#clusters.get(cluster);
		if (!template) {
			template = /** @type {HTMLElement} */ (this.#plain.cloneNode());
			template.classList.add("cluster");
			paintShape(template, cluster, this.#cell);
			this.#clusters.set(cluster, template);
		}
		return template;
	}
}
