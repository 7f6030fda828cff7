// @ts-check
// The grid of cells: its size, and the frames that change it.

import { Look } from "./look.js";
import { Row } from "./row.js";

/**
 * @typedef {object} Frame What has changed, as engine/frame.go writes it. Colours are CSS colours.
 * @property {{color: string, background: string}} [theme] an empty colour is the page's own
 * @property {[number: number, color: string, background: string, classes: string][]} [looks] hold until the number is given again
 * @property {[top: number, bottom: number, lines: number]} [scroll] the last lines of these rows go to their top, before any run
 * @property {(number | import("./row.js").Text)[]} runs four items for each: its column, its row, the number of its look, and its text
 * @property {[x: number, y: number]} [cursor]
 * @property {[columns: number, rows: number]} [minSize] the smallest grid that the present screen can be drawn on
 * @property {Button[]} [buttons] the keys that steer the present game, if it is not typed
 */
/** @typedef {{label: string, key: string}} Button */
/** @typedef {{columns: number, rows: number}} GridSize */

// A cell is twice as high as it is wide. It shrinks to keep a classic terminal's grid in view as long as it is easy to
// read, and then, down to a point, to keep the smallest grid that the game takes.
const cellWidth = { usual: 12, readable: 7, least: 4 };
const classic = { columns: 80, rows: 24 };
const smallest = { columns: 60, rows: 20 };

// A touch screen chooses its letters for each screen of the game, in CSS pixels. They shrink for one that needs the room.
// Sideways they shrink less, since the phone would show larger ones upright.
const touchFont = { readable: 16, leastUpright: 8, leastSideways: 11 };
const compact = { columns: 32, rows: 12 };
/** The height of a row in widths of a cell. Above a keyboard, rows close up before letters shrink. Upright, they spread out. */
const rowShape = { tightest: 1.55, usual: 2, loosest: 2.5 };
/** The game draws on no more rows than these, as engine/cell/stage.go has it. */
const stageRows = 34;

/** The game asks the same, so both know who fits the letters. */
export const isTouchScreen = matchMedia("(pointer: coarse)");

const maxKnownLooks = 4096;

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
	#frame;
	#screen;
	#grid = Object.assign(document.createElement("div"), { id: "rows" });
	/** @type {Row[]} */
	#rows = [];
	/** @type {import("./shapes.js").CellSize} */
	#cell = { width: 0, height: 0, line: 0, lineX: 0, lineY: 0 };
	/** @type {Look[]} by the numbers that frames give them */
	#looks = [];
	/** @type {Map<string, Look>} by their colours and attributes, so that a picture which is sent again keeps its spans */
	#known = new Map();
	#fitted = { space: "", columns: 0, rows: 0 };
	/** The smallest grid of the present screen, if the letters follow that. */
	#needed = compact;
	#checkSpace = () => {};
	/** @type {(controls: {buttons?: Button[], typing?: boolean}) => void} is told of the ways to play that have changed */
	oncontrols = () => {};
	/** The text box that takes the keys. It stands at the cursor, so that an input method opens there. */
	line = newLine();

	/**
	 * @param {HTMLElement} frame the space to fill
	 * @param {HTMLElement} screen gets the rows and the line
	 */
	constructor(frame, screen) {
		this.#frame = frame;
		this.#screen = screen;
		screen.append(this.#grid, this.line);
	}

	/** @param {() => void} resized is called when the frame, the zoom or the needed grid changes, as when a phone's keyboard comes up */
	watch(resized) {
		let last = this.#space();
		this.#checkSpace = () => {
			if (last !== this.#space()) {
				last = this.#space();
				resized();
			}
		};
		new ResizeObserver(this.#checkSpace).observe(this.#frame);
		addEventListener("resize", this.#checkSpace);
	}

	#space() {
		return [this.#frame.clientWidth, this.#frame.clientHeight, devicePixelRatio, this.#needed.columns, this.#needed.rows].join();
	}

	/** @returns {GridSize} the size of the grid, which is emptied if it has to change */
	measure() {
		if (this.#fitted.space !== this.#space()) {
			this.clear(); // or every span would be styled again first
			this.#fitted = { space: this.#space(), ...this.#fit() };
		}
		return { columns: this.#fitted.columns, rows: this.#fitted.rows };
	}

	/** Leaves no grid until the next measure. */
	clear() {
		this.#rows = [];
		this.#grid.replaceChildren();
		this.#known.clear();
		this.#fitted.space = "";
	}

	/**
	 * @param {{width: number, height: number}} space in device pixels
	 * @returns {{width: number, height: number}} of a cell
	 */
	#cellFor(space) {
		const scale = devicePixelRatio;
		const fitting = (/** @type {GridSize} */ grid, /** @type {number} */ most, shape = rowShape.usual) =>
			Math.floor(Math.min(most, space.width / grid.columns, space.height / grid.rows / shape));
		const roomy = fitting(classic, cellWidth.usual * scale);
		if (!isTouchScreen.matches) {
			const width = Math.max(roomy, fitting(smallest, cellWidth.readable * scale), Math.floor(cellWidth.least * scale));
			return { width, height: rowShape.usual * width };
		}
		const perFontPixel = this.#advance() * scale;
		const readable = Math.ceil(touchFont.readable * perFontPixel);
		const isSideways = innerWidth * scale > 2 * space.height; // A keyboard leaves an upright phone about square.
		const least = (isSideways ? touchFont.leastSideways : touchFont.leastUpright) * perFontPixel;
		// A screen that would be unreadable gets no room, and the game then says so in letters that can be read.
		const grid = fitting(this.#needed, readable, rowShape.tightest) >= least ? this.#needed : compact;
		const width = Math.max(roomy, fitting(grid, readable, rowShape.tightest), 1);
		const spread = Math.min(Math.max(space.height / stageRows, rowShape.usual * width), rowShape.loosest * width);
		return { width, height: Math.max(Math.floor(Math.min(spread, space.height / grid.rows)), 1) };
	}

	/**
	 * Fits an empty grid to the frame, in whole device pixels so that no seam shows at any zoom.
	 * @returns {GridSize}
	 */
	#fit() {
		const scale = devicePixelRatio;
		const space = { width: this.#frame.clientWidth * scale, height: this.#frame.clientHeight * scale };
		this.#screen.style.fontSize = `${touchFont.readable}px`; // so that the last size leaves no rounding in the next
		const { width, height } = this.#cellFor(space);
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
		this.#rows = Array.from({ length: rows }, () => new Row(columns, this.#look("", "", "")));
		this.#grid.replaceChildren(...this.#rows.map((row) => row.element));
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

	/**
	 * @param {string} color
	 * @param {string} background
	 * @param {string} classes
	 */
	#look(color, background, classes) {
		const key = [color, background, classes].join();
		const look = this.#known.get(key) ?? new Look(color, background, classes, this.#cell);
		if (this.#known.size > maxKnownLooks) {
			this.#known.clear();
		}
		this.#known.set(key, look);
		return look;
	}

	/** @param {Frame} frame */
	draw({ theme, looks = [], scroll, runs, cursor, minSize, buttons }) {
		this.oncontrols({ buttons, typing: cursor && cursor[0] >= 0 });
		if (minSize && isTouchScreen.matches) {
			this.#needed = { columns: minSize[0], rows: minSize[1] };
			queueMicrotask(this.#checkSpace); // once the game has returned to the page
		}
		if (theme) {
			// An empty value removes the property, which leaves the page's own colour.
			document.body.style.setProperty("--theme-ink", theme.color);
			document.body.style.setProperty("--theme-paper", theme.background);
		}
		for (const [number, color, background, classes] of looks) {
			this.#looks[number] = this.#look(color, background, classes);
		}
		// A frame that was on its way while the window shrank may have rows that are gone. A whole picture follows it.
		if (scroll && scroll[1] <= this.#rows.length) {
			const [top, bottom, lines] = scroll;
			const moved = this.#rows.splice(bottom - lines, lines);
			this.#rows[top].element.before(...moved.map((row) => row.element));
			this.#rows.splice(top, 0, ...moved);
		}
		/** @type {Set<Row | undefined>} */
		const changed = new Set();
		for (let i = 0; i < runs.length; i += 4) {
			const [x, y, look, text] = /** @type {[number, number, number, import("./row.js").Text]} */ (runs.slice(i, i + 4));
			this.#rows[y]?.put(x, this.#looks[look], text);
			changed.add(this.#rows[y]);
		}
		changed.forEach((row) => row?.show());
		if (cursor) {
			const [x, y] = cursor;
			this.line.classList.toggle("away", x < 0);
			this.line.style.left = `calc(${Math.max(x, 0)} * var(--cell-width))`;
			this.line.style.top = `calc(${Math.max(y, 0)} * var(--cell-height))`;
		}
	}
}
