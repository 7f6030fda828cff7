// @ts-check
// Turns keys, input methods and pastes into the bytes that a terminal would send.

/** The number and the last letter of each named key's control sequence. */
const sequences = new Map(Object.entries({
	Escape: "27u", Enter: "13u", Tab: "9u", Backspace: "127u",
	ArrowUp: "1A", ArrowDown: "1B", ArrowRight: "1C", ArrowLeft: "1D", Home: "1H", End: "1F",
	Insert: "2~", Delete: "3~", PageUp: "5~", PageDown: "6~",
	F1: "11~", F2: "12~", F3: "13~", F4: "14~", F6: "17~", F7: "18~", F8: "19~", F9: "20~", F10: "21~",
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
 * @returns {string | undefined} the bytes of a key that types no text, unless it is left to the browser
 */
export function bytesOf(event) {
	const { key, ctrlKey, altKey, shiftKey } = event;
	// Safari ends a composition before the Enter that ended it, which is then known only by its code.
	if (event.isComposing || event.keyCode === 229 || event.metaKey) {
		return undefined;
	}
	if (shiftKey && key === "Insert") {
		return undefined; // it pastes
	}
	let sequence = sequences.get(key);
	// AltGr arrives as Ctrl and Alt, and a Mac's Option as Alt. Both type text.
	if (ctrlKey && !altKey && !shiftKey) {
		const character = shortcutKey(event);
		if (character.length === 1 && !browserShortcuts.has(character)) {
			sequence = `${character.codePointAt(0)}u`;
		}
	}
	const modifiers = 1 + Number(shiftKey) + 2 * Number(altKey) + 4 * Number(ctrlKey);
	return sequence && `\x1b[${sequence.slice(0, -1)};${modifiers}${sequence.slice(-1)}`;
}

/** Text that an input method will turn into other text: kana, jamo and their like, and the accent of a dead key. */
const unfinished = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Bopomofo}\uff00-\uffef]|\p{Sk}$/u;

const [enter, backspace] = ["Enter", "Backspace"].map((key) => bytesOf(new KeyboardEvent("keydown", { key })) ?? "");

/**
 * @param {string} before
 * @param {string} after
 * @returns {string} the keys that turn one text into another
 */
function correction(before, after) {
	if (after.startsWith(before)) {
		return after.slice(before.length);
	}
	// The game's Backspace takes a whole cluster.
	const [old, now] = [before, after].map((text) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment));
	const same = old.findIndex((cluster, i) => cluster !== now[i]);
	return backspace.repeat(old.length - same) + now.slice(same).join("");
}

/**
 * Text is taken from the text box and not from the keys, so dead keys, input methods and emoji pickers all work.
 * @param {HTMLTextAreaElement} box
 * @param {(bytes: string) => void} send
 */
export function listenToKeyboard(box, send) {
	// A phone's keyboard composes every word until the space after it, so there the letters go as they come.
	const onPhone = matchMedia("(pointer: coarse)");
	let sent = "";
	const sendText = (/** @type {boolean} */ composing) => {
		const text = box.value.replace(/\p{Cc}/gu, "");
		const held = composing && (!onPhone.matches || unfinished.test(text));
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
		const bytes = !leaves && bytesOf(event);
		keySent = Boolean(bytes);
		if (bytes) {
			event.preventDefault();
			send(bytes);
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
		// Any other control character could end the paste early, and the rest would count as keys.
		const text = (event.clipboardData?.getData("text/plain") ?? "").replace(/[^\P{Cc}\t\r\n]/gu, "");
		send(`\x1b[200~${text}\x1b[201~`);
	});
}
