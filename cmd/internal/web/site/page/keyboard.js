// @ts-check
// Turns keys, input methods and pastes into the lines that the engine's page driver reads: a key's name, or a paste in JSON.

import { isTouchScreen } from "./screen.js";

/** The engine's name for each key that types no text. F5, F11 and F12 stay the browser's. */
const names = new Map(Object.entries({
	Escape: "Esc", ArrowUp: "Up", ArrowDown: "Down", ArrowRight: "Right", ArrowLeft: "Left",
	...Object.fromEntries("Enter Tab Backspace Home End Insert Delete PageUp PageDown F1 F2 F3 F4 F6 F7 F8 F9 F10".split(" ").map((key) => [key, key])),
}));

/** With Ctrl, these stay the browser's: its address bar, tabs and windows, reload, paste and zoom. */
const browserShortcuts = new Set("lntwrv+=-0");

const brackets = new Map([["BracketLeft", "["], ["BracketRight", "]"]]);

/** The letter keys on which Greek and Hebrew layouts have punctuation, each followed by its character. */
const nonLatinPunctuation = new Set(["KeyQ;", "KeyQ/", "KeyW'"]);

/**
 * Shortcuts go by the letter on the key, or on a non-Latin layout by the key's place, as they do in the browser itself.
 * @param {KeyboardEvent} event
 * @returns {string} the character that names the key in a shortcut, in lower case
 */
function shortcutKey({ key, code }) {
	const isNonLatin = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key) || nonLatinPunctuation.has(code + key);
	const usKey = /^Key[A-Z]$/.test(code) ? code.slice(-1) : brackets.get(code);
	return (isNonLatin && usKey ? usKey : key).toLowerCase();
}

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined} the line of a key that types no text, unless it is left to the browser
 */
export function lineOf(event) {
	const { key, ctrlKey, altKey, shiftKey } = event;
	// Safari ends a composition before the Enter that ended it, which is then known only by its code.
	if (event.isComposing || event.keyCode === 229 || event.metaKey) {
		return undefined;
	}
	if (shiftKey && key === "Insert") {
		return undefined; // it pastes
	}
	let name = names.get(key);
	// AltGr arrives as Ctrl and Alt, and a Mac's Option as Alt. Both type text.
	if (ctrlKey && !altKey && !shiftKey) {
		const character = shortcutKey(event);
		if (character.length === 1 && !browserShortcuts.has(character)) {
			name = character;
		}
	}
	return name && `${ctrlKey ? "Ctrl-" : ""}${altKey ? "Alt-" : ""}${shiftKey ? "Shift-" : ""}${name}\n`;
}

/** @param {string} text whose every character is a key */
const typing = (text) => Array.from(text, (character) => `${character}\n`).join("");

/** Text that an input method will turn into other text: kana, jamo and their like, and the accent of a dead key. */
const unfinished = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Bopomofo}\uff00-\uffef]|\p{Sk}$/u;

const [enter, backspace] = ["Enter\n", "Backspace\n"];

/** The most characters of a paste that are sent, as in a terminal. */
const maxPaste = 1 << 20;

/**
 * @param {string} before
 * @param {string} after
 * @returns {string} the keys that turn one text into another
 */
function correction(before, after) {
	if (after.startsWith(before)) {
		return typing(after.slice(before.length));
	}
	// The game's Backspace takes a whole cluster.
	const [old, now] = [before, after].map((text) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment));
	const same = old.findIndex((cluster, i) => cluster !== now[i]);
	return backspace.repeat(old.length - same) + typing(now.slice(same).join(""));
}

/**
 * Text is taken from the text box and not from the keys, so dead keys, input methods and emoji pickers all work.
 * @param {HTMLTextAreaElement} box
 * @param {(lines: string) => void} send
 */
export function listenToKeyboard(box, send) {
	// A phone's keyboard composes every word until the space after it, so there the letters go as they come.
	let sent = "";
	const sendText = (/** @type {boolean} */ composing) => {
		const text = box.value.replace(/\p{Cc}/gu, "");
		const held = composing && (!isTouchScreen.matches || unfinished.test(text));
		const keys = held ? "" : correction(sent, text);
		sent = composing ? (held ? sent : text) : "";
		box.classList.toggle("sent", composing && !held);
		if (!composing) {
			box.value = "";
		}
		if (keys) {
			send(keys);
		}
	};
	box.addEventListener("compositionend", () => sendText(false));
	box.addEventListener("input", (event) => sendText(/** @type {InputEvent} */ (event).isComposing));
	let keySent = false;
	// Some such keyboards name no key, and tell only what it would do to the box.
	box.addEventListener("beforeinput", (event) => {
		const breaks = event.inputType === "insertLineBreak" || event.inputType === "insertParagraph";
		if (breaks || (event.inputType === "deleteContentBackward" && box.value === "")) {
			event.preventDefault();
			if (!keySent) {
				send(breaks ? enter : backspace);
			}
		}
	});
	const sendKey = (/** @type {KeyboardEvent} */ event) => {
		// Shift-Tab is the way out of the game for someone with no mouse, except where there are fields to go back through.
		const leaves = event.shiftKey && event.key === "Tab" && box.classList.contains("away");
		const lines = !leaves && lineOf(event);
		keySent = Boolean(lines);
		if (lines) {
			event.preventDefault();
			send(lines);
		}
	};
	box.addEventListener("keydown", sendKey);
	box.addEventListener("keyup", () => (keySent = false));
	// Selecting text takes the focus. It stays selected, to be copied, until the player types again.
	addEventListener("keydown", (event) => {
		const copies = event.metaKey || ["Control", "Shift"].includes(event.key) || (event.ctrlKey && ["a", "c", "insert"].includes(shortcutKey(event)));
		if (event.target === document.body && !copies && document.getElementById("notice")?.hidden) {
			box.focus({ preventScroll: true });
			sendKey(event);
		}
	});
	box.addEventListener("paste", (event) => {
		event.preventDefault();
		send(`${JSON.stringify((event.clipboardData?.getData("text/plain") ?? "").slice(0, maxPaste))}\n`);
	});
}
