// @ts-check
// The grid of cells. Whatever the game draws reaches the page through textContent, and so is never markup.

import { paintShape } from "./shapes.js";

/** @typedef {{text: string, columns: number, color?: string, background?: string, classes?: string}} Run */
/**
 * @typedef {object} Frame As engine/frame.go writes it.
 * @property {Record<string, Run[]>} rows
 * @property {[x: number, y: number]} cursor
 * @property {string} [color] the theme's, for a run that has none
 * @property {string} [background] likewise
 */

// A cell is twice as high as it is wide. It shrinks to keep a classic terminal's grid in view as long as it is easy to
// read, and then, down to a point, to keep the smallest grid that the game takes.
const cellWidth = { usual: 12, readable: 7, least: 4 };
const classic = { columns: 80, rows: 24 };
const smallest = { columns: 60, rows: 20 };

function newLine() {
	const line = document.createElement("textarea");
	const attributes = {
		id: "line", "aria-label": "Keyboard input for the game", wrap: "off",
		autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: "false",
	};
	for (const [name, value] of Object.entries(attributes)) {
		line.setAttribute(name, value);
	}
	return line;
}

export class Screen {
	/** @type {import("./shapes.js").CellSize} */
	#cell = { width: 0, height: 0, line: 0, lineX: 0, lineY: 0 };
	#frame;
	#screen;
	#rows = Object.assign(document.createElement("div"), { id: "rows" });
	/** The text box that takes the keys. It stands at the cursor, so that an input method opens there. */
	line = newLine();

	/**
	 * @param {HTMLElement} frame the space to fill
	 * @param {HTMLElement} screen gets the rows and the line
	 */
	constructor(frame, screen) {
		this.#frame = frame;
		this.#screen = screen;
		screen.append(this.#rows, this.line);
	}

	/** @param {() => void} resized is called when the frame or the zoom changes, as when a phone's keyboard comes up */
	watch(resized) {
		const size = () => [this.#frame.clientWidth, this.#frame.clientHeight, devicePixelRatio].join();
		let last = size();
		const check = () => {
			if (last !== size()) {
				last = size();
				resized();
			}
		};
		new ResizeObserver(check).observe(this.#frame);
		addEventListener("resize", check);
	}

	/**
	 * Fits an empty grid to the frame, in whole device pixels so that no seam shows at any zoom.
	 * @returns {{columns: number, rows: number}}
	 */
	measure() {
		const scale = devicePixelRatio;
		const space = { width: this.#frame.clientWidth * scale, height: this.#frame.clientHeight * scale };
		const fitting = (/** @type {typeof classic} */ grid, /** @type {number} */ most) =>
			Math.min(most * scale, space.width / grid.columns, space.height / grid.rows / 2);
		const width = Math.floor(Math.max(fitting(classic, cellWidth.usual), fitting(smallest, cellWidth.readable), cellWidth.least * scale));
		const height = 2 * width;
		const line = Math.max(1, Math.round(width / 10));
		this.#cell = { width, height, line, lineX: (width - line) >> 1, lineY: (height - line) >> 1 };
		const columns = Math.floor(space.width / width);
		const rows = Math.floor(space.height / height);
		const fontSize = width / this.#advance();
		const lengths = {
			"--cell-width": width,
			"--cell-height": height,
			"--line": line,
			"--line-x": this.#cell.lineX,
			"--line-y": this.#cell.lineY,
			"font-size": fontSize,
			"width": columns * width,
			"left": (space.width - columns * width) >> 1,
			"top": (space.height - rows * height) >> 1,
		};
		for (const [name, length] of Object.entries(lengths)) {
			this.#screen.style.setProperty(name, `${length / scale}px`);
		}
		// Hinting may round the advance at this size, and the error would add up along a row.
		this.#screen.style.letterSpacing = `${(width - this.#advance() * fontSize) / scale}px`;
		this.#rows.replaceChildren(...Array.from({ length: rows }, () => document.createElement("div")));
		return { columns, rows };
	}

	/** @returns {number} the width of a character, as a share of the font's present size */
	#advance() {
		const sample = document.createElement("span");
		sample.textContent = "m".repeat(100);
		sample.style.letterSpacing = "0";
		this.#screen.append(sample);
		const advance = sample.getBoundingClientRect().width / 100 / parseFloat(getComputedStyle(sample).fontSize);
		sample.remove();
		return advance;
	}

	/** @param {Frame} frame */
	draw({ rows, cursor: [x, y], color = "", background = "" }) {
		// An empty value removes the property, which leaves the page's own colour.
		document.body.style.setProperty("--theme-ink", color);
		document.body.style.setProperty("--theme-paper", background);
		for (const [number, runs] of Object.entries(rows)) {
			// A frame that was on its way while the window shrank may have rows that are gone.
			this.#rows.children[Number(number)]?.replaceChildren(...runs.map((run) => this.#span(run)));
		}
		this.line.classList.toggle("away", x < 0);
		this.line.style.left = `calc(${Math.max(x, 0)} * var(--cell-width))`;
		this.line.style.top = `calc(${Math.max(y, 0)} * var(--cell-height))`;
	}

	/**
	 * @param {Run} run
	 * @returns {HTMLElement}
	 */
	#span({ text, columns, color = "", background = "", classes = "" }) {
		const span = document.createElement("span");
		span.textContent = text;
		span.className = classes;
		span.style.setProperty("--columns", String(columns));
		span.style.setProperty("--tone", color);
		span.style.setProperty("--behind", background);
		if (/[^ -~]/.test(text)) {
			span.classList.add("cluster");
			paintShape(span, text, this.#cell);
		}
		return span;
	}
}
