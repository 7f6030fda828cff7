// @ts-check
// Lines and blocks, painted to the pixel. A font's own leave gaps between rows and between columns.

/** @typedef {{width: number, height: number, line: number, lineX: number, lineY: number}} CellSize In device pixels. */
/** @typedef {[x: number, y: number, width: number, height: number]} Rectangle */

/** The sides that each rounded corner joins, as classes in style.css. */
const corners = new Map([["╭", "down right"], ["╮", "down left"], ["╰", "up right"], ["╯", "up left"]]);

/** The bits of a block's index are its quarters: top left, top right, bottom left and bottom right. */
const quarterBlocks = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/**
 * @param {string} glyph
 * @param {CellSize} cell
 * @returns {Rectangle[] | undefined}
 */
function rectangles(glyph, { width, height, line, lineX, lineY }) {
	const halfX = Math.round(width / 2);
	const halfY = Math.round(height / 2);
	const eighths = "▁▂▃▄▅▆▇█".indexOf(glyph) + 1;
	if (eighths > 0) {
		const top = Math.round((height * (8 - eighths)) / 8);
		return [[0, top, width, height - top]];
	}
	switch (glyph) {
		case "─": return [[0, lineY, width, line]];
		case "━": return [[0, lineY - line, width, 3 * line]];
		case "│": return [[lineX, 0, line, height]];
		case "┃": return [[lineX - line, 0, 3 * line, height]];
		case "╌": return [0, halfX].map((x) => [x + line, lineY, halfX - 2 * line, line]);
		case "▔": return [[0, 0, width, Math.round(height / 8)]];
	}
	/** @type {Rectangle[]} */
	const quarters = [
		[0, 0, halfX, halfY],
		[halfX, 0, width - halfX, halfY],
		[0, halfY, halfX, height - halfY],
		[halfX, halfY, width - halfX, height - halfY],
	];
	const filled = quarterBlocks.indexOf(glyph);
	return filled > 0 ? quarters.filter((_, bit) => filled & (1 << bit)) : undefined;
}

/**
 * @param {string} glyph
 * @returns {boolean} whether it is a shape that is the same all across its cell
 */
export const stretches = (glyph) => "─━▔▀▁▂▃▄▅▆▇█".includes(glyph);

/**
 * Paints a cell's glyph as a shape, if it is one of the lines and blocks that the game draws with.
 * @param {HTMLElement} span
 * @param {string} glyph
 * @param {CellSize} cell
 */
export function paintShape(span, glyph, cell) {
	const parts = rectangles(glyph, cell);
	/** @param {number[]} lengths */
	const pixels = (lengths) => lengths.map((length) => `${length / devicePixelRatio}px`).join(" ");
	if (glyph === "▀" || glyph === "▄") {
		// One gradient fills the cell. An image over a colour is rounded apart from it, and lets it show at the edge.
		const behind = span.style.backgroundColor || "transparent";
		const [upper, lower] = glyph === "▀" ? ["currentColor", behind] : [behind, "currentColor"];
		span.classList.add("shape");
		span.style.background = `linear-gradient(${upper} 50%, ${lower} 50%)`;
	} else if (parts) {
		span.classList.add("shape");
		span.style.backgroundImage = parts.map(() => "linear-gradient(currentColor, currentColor)").join();
		span.style.backgroundPosition = parts.map((part) => pixels(part.slice(0, 2))).join();
		span.style.backgroundSize = parts.map((part) => (stretches(glyph) ? `100% ${pixels(part.slice(3))}` : pixels(part.slice(2)))).join();
	} else if (corners.has(glyph)) {
		span.className += ` shape corner ${corners.get(glyph)}`;
	}
}
