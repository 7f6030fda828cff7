// @ts-check
// What a phone or a tablet lacks: a keyboard that is up, the keys that it has none of, and a page that ends above it.

import { lineOf } from "./keyboard.js";

/** The bar's keys: the name of each in a KeyboardEvent, and its label. */
const keys = Object.entries({ Escape: "Esc", Tab: "Tab", Control: "Ctrl", ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→", Enter: "Enter" });

/**
 * Adds the bar of keys, which style.css shows only where there is touch.
 * @param {HTMLElement} frame the game's space, which the bar goes below
 * @param {HTMLTextAreaElement} box
 * @param {(lines: string) => void} send
 * @returns {(lines: string) => void} send for the keyboard, whose next letter gets the bar's Ctrl if that is down
 */
export function addTouch(frame, box, send) {
	const bar = Object.assign(document.createElement("div"), { id: "keys" });
	let control = false;
	const hold = (/** @type {boolean} */ down) => bar.classList.toggle("control", (control = down));
	for (const [key, label] of keys) {
		const button = Object.assign(document.createElement("button"), { textContent: label, name: key, ariaLabel: key, tabIndex: -1 });
		// It acts as the finger lands, since a race does not wait for it to lift.
		button.addEventListener("pointerdown", () => {
			const lines = lineOf(new KeyboardEvent("keydown", { key }));
			hold(key === "Control" && !control);
			if (lines) {
				send(lines);
			}
		});
		bar.append(button);
	}
	// The focus stays in the text box, and the keyboard stays as it is: menus are easier to read without it.
	bar.addEventListener("mousedown", (event) => event.preventDefault());
	bar.addEventListener("click", (event) => event.stopPropagation());
	frame.after(bar);

	// A box that has the focus already brings up no keyboard.
	let touched = false;
	frame.addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
	frame.addEventListener("click", () => {
		if (touched && document.getElementById("notice")?.hidden && !keyboardIsUp()) {
			box.blur();
			box.focus({ preventScroll: true });
		}
	});
	visualViewport?.addEventListener("resize", fitAboveKeyboard);

	return (lines) => {
		const withControl = control && /^[a-z]\n$/i.test(lines) && lineOf(new KeyboardEvent("keydown", { key: lines[0], ctrlKey: true }));
		hold(false);
		send(withControl || lines);
	};
}

/** Safari lays its keyboard over the page, where other browsers shrink the page. */
const keyboardIsUp = () => visualViewport?.scale === 1 && visualViewport.height < document.documentElement.clientHeight - 1;

function fitAboveKeyboard() {
	document.body.style.height = keyboardIsUp() ? `${visualViewport?.height}px` : "";
	if (keyboardIsUp()) {
		scrollTo(0, 0);
	}
}
