// @ts-check
// What a phone or a tablet lacks: a keyboard that is up, the keys that it has none of, and a page that ends above it.

import { lineOf } from "./keyboard.js";
import { isTouchScreen } from "./screen.js";

/** @type {import("./screen.js").Button[]} */
const usualKeys = Object.entries({ Esc: "Esc", Tab: "Tab", Ctrl: "Ctrl", Left: "←", Up: "↑", Down: "↓", Right: "→", Enter: "Enter" })
	.map(([key, label]) => ({ key, label }));

/** No keyboard is lower than this many pixels, and no toolbar that slides away is as high. */
const minKeyboardHeight = 120;

/** @type {Map<number, number>} the greatest height that the window has had at each width */
const fullHeights = new Map();

const { classList: pageState } = document.body;

/**
 * Adds the bar of keys and the button for the keyboard, which style.css shows only where there is touch.
 * @param {HTMLElement} frame the game's space, which the bar goes beside
 * @param {import("./screen.js").Screen} screen
 * @param {(lines: string) => void} send
 * @returns {(lines: string) => void} send for the keyboard, whose next key gets the bar's Ctrl if that is down
 */
export function addTouch(frame, screen, send) {
	const bar = Object.assign(document.createElement("div"), { id: "keys" });
	const sendKeys = (/** @type {string} */ lines) => {
		const key = bar.classList.contains("control") && lines.match(/^([a-z]|Backspace)\n$/i)?.[1];
		bar.classList.remove("control");
		send((key && lineOf(new KeyboardEvent("keydown", { key, ctrlKey: true }))) || lines);
	};
	const buttonFor = (/** @type {import("./screen.js").Button} */ { key, label }) => {
		const button = Object.assign(document.createElement("button"), { textContent: label, name: key, tabIndex: -1 });
		button.classList.toggle("arrow", label.length === 1);
		// It acts as the finger lands, since a race does not wait for it to lift.
		button.onpointerdown = () => (key === "Ctrl" ? bar.classList.toggle("control") : sendKeys(`${key}\n`));
		return button;
	};
	let shown = "";
	screen.oncontrols = ({ buttons, typing }) => {
		// Each whole picture names the buttons again, and one that is replaced would lose the finger that is on it.
		if (buttons && JSON.stringify(buttons) !== shown) {
			shown = JSON.stringify(buttons);
			bar.classList.toggle("steering", buttons.length > 0);
			bar.replaceChildren(...(buttons.length > 0 ? [usualKeys[0], ...buttons] : usualKeys).map(buttonFor));
		}
		if (typing !== undefined) {
			pageState.toggle("typing", typing);
		}
	};
	screen.oncontrols({ buttons: [] });
	// The focus stays in the text box, and the keyboard stays as it is: menus are easier to read without it.
	bar.addEventListener("mousedown", (event) => event.preventDefault());
	bar.addEventListener("click", (event) => event.stopPropagation());
	frame.after(bar);
	offerKeyboard(frame, screen.line);
	return sendKeys;
}

/**
 * A tap brings up the keyboard where there is something to type, and leaves it down in a menu.
 * @param {HTMLElement} frame
 * @param {HTMLTextAreaElement} box
 */
function offerKeyboard(frame, box) {
	const offer = Object.assign(document.createElement("button"), { id: "type", textContent: "Tap to type", tabIndex: -1 });
	frame.parentElement?.after(offer);
	let touched = false;
	addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
	const raise = () => {
		if (touched && document.getElementById("notice")?.hidden && !pageState.contains("keyboard")) {
			box.inputMode = pageState.contains("typing") ? "text" : "none";
			box.blur(); // A box that has the focus already brings up no keyboard.
			box.focus({ preventScroll: true });
		}
	};
	frame.addEventListener("click", raise);
	offer.addEventListener("click", raise);
	visualViewport?.addEventListener("resize", fitAboveKeyboard);
	addEventListener("resize", fitAboveKeyboard);
	fitAboveKeyboard();
}

/** Safari lays its keyboard over the page, where other browsers shrink the page. */
function fitAboveKeyboard() {
	const { clientWidth: width, clientHeight: height } = document.documentElement;
	const covered = visualViewport?.scale === 1 && visualViewport.height < height - 1;
	const fullHeight = Math.max(fullHeights.get(width) ?? 0, height);
	fullHeights.set(width, fullHeight);
	pageState.toggle("keyboard", covered || (isTouchScreen.matches && height <= fullHeight - minKeyboardHeight));
	document.body.style.height = covered ? `${visualViewport?.height}px` : "";
	if (covered) {
		scrollTo(0, 0);
	}
}
