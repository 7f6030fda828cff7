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
function sequenceOf(event) {
	const { key, ctrlKey, altKey, shiftKey } = event;
	// Safari ends a composition before the Enter that ended it, which is then known only by its code.
	if (event.isComposing || event.keyCode === 229 || event.metaKey) {
		return undefined;
	}
	// Shift-Tab is the way out of the game for someone with no mouse, and Shift-Insert pastes.
	if (shiftKey && (key === "Tab" || key === "Insert")) {
		return undefined;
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

/**
 * Text is taken from the text box and not from the keys, so dead keys, input methods and emoji pickers all work.
 * @param {HTMLTextAreaElement} box
 * @param {(bytes: string) => void} send
 */
export function listenToKeyboard(box, send) {
	const sendText = () => {
		const text = box.value.replace(/\p{Cc}/gu, "");
		box.value = "";
		if (text) {
			send(text);
		}
	};
	box.addEventListener("compositionend", sendText);
	box.addEventListener("input", (event) => {
		if (!(/** @type {InputEvent} */ (event).isComposing)) {
			sendText();
		}
	});
	box.addEventListener("keydown", (event) => {
		const sequence = sequenceOf(event);
		if (sequence) {
			event.preventDefault();
			send(sequence);
		}
	});
	box.addEventListener("paste", (event) => {
		event.preventDefault();
		// Any other control character could end the paste early, and the rest would count as keys.
		const text = (event.clipboardData?.getData("text/plain") ?? "").replace(/[^\P{Cc}\t\r\n]/gu, "");
		send(`\x1b[200~${text}\x1b[201~`);
	});
}
