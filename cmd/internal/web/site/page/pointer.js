// @ts-check
// Turns clicks, taps, the wheel and swipes into the lines that the engine's page driver reads.

/** The most steps that one turn of the wheel makes, so that a flick does not flood a host. */
const maxSteps = 3;

/**
 * @param {HTMLElement} frame the game's space, which takes the wheel and swipes
 * @param {import("./screen.js").Screen} screen
 * @param {(lines: string) => void} send
 */
export function listenToPointer(frame, screen, send) {
	const rows = /** @type {HTMLElement} */ (document.getElementById("rows"));
	const rowHeight = () => rows.firstElementChild?.getBoundingClientRect().height ?? Infinity;
	rows.addEventListener("click", ({ clientX, clientY, detail }) => {
		// A drag that has selected text is no click. A second click in a row is one, although it selects a word.
		if (detail > 1 || !getSelection()?.toString()) {
			const { left, top, width } = rows.getBoundingClientRect();
			send(`click ${Math.floor(((clientX - left) / width) * screen.measure().columns)} ${Math.floor((clientY - top) / rowHeight())}\n`);
		}
	});

	let unspent = 0;
	/** @param {number} pixels how far the content is to move up. A step is made for each row's height. */
	const scroll = (pixels) => {
		unspent += pixels / rowHeight();
		const steps = Math.trunc(unspent);
		unspent -= steps;
		if (steps) {
			send((steps < 0 ? "wheel up\n" : "wheel down\n").repeat(Math.min(Math.abs(steps), maxSteps)));
		}
	};
	frame.addEventListener("wheel", (event) => {
		// With Ctrl the wheel zooms.
		if (!event.ctrlKey) {
			scroll(event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : rowHeight()));
		}
	}, { passive: true });

	// These are pointer events, since a touch event no longer bubbles once the span that it began on has been replaced.
	/** @type {number | undefined} */
	let fingerY;
	frame.style.touchAction = "pinch-zoom";
	frame.addEventListener("pointerdown", (event) => {
		fingerY = event.pointerType !== "mouse" && event.isPrimary ? event.clientY : undefined;
		unspent = 0;
	});
	frame.addEventListener("pointermove", (event) => {
		if (fingerY !== undefined && event.pointerType !== "mouse" && event.buttons) {
			scroll(fingerY - event.clientY);
			fingerY = event.clientY;
		}
	});
}
