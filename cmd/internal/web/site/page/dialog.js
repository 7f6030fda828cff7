// @ts-check
// The one box that the page opens over the game. Every name in it is set as text, and so is never markup.

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, ...children) {
	const element = document.createElement(tag);
	element.append(...children);
	return element;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export const button = (label, action) => Object.assign(make("button", label), { onclick: action });

export const closeDialog = () => dialog.close();

/**
 * The first button gets the focus, so it must be one that loses nothing.
 * @param {string} heading
 * @param {(Node | string)[]} content
 * @param {HTMLButtonElement[]} [buttons]
 */
export function showDialog(heading, content, buttons = [button("Close", closeDialog)]) {
	dialog.ariaLabel = heading;
	dialog.replaceChildren(make("h1", heading), make("div", ...content), make("menu", ...buttons));
	if (!dialog.open) {
		dialog.showModal();
	}
	buttons[0].focus();
}

/**
 * The link is shown too, since only a page that came over HTTPS or from this machine has a clipboard.
 * @param {string} link
 */
export async function showLink(link) {
	const box = Object.assign(make("input"), { value: link, readOnly: true, ariaLabel: "The link" });
	const status = make("p", "Copy this link, and send it to the players.");
	showDialog("Copy Link", [status, box]);
	box.focus(); // also so that a held Enter does not press Close
	box.select();
	try {
		await navigator.clipboard.writeText(link);
		status.textContent = "The link is copied. Whoever opens it gets this game.";
	} catch {
		// The player copies it from the box.
	}
}

/**
 * Where the browser refuses, the text is shown, to be copied by hand.
 * @param {string} text
 * @returns {Promise<boolean>} whether the clipboard has it
 */
export async function copyText(text) {
	try {
		await navigator.clipboard.writeText(text);
		return true;
	} catch {
		const box = Object.assign(make("textarea"), { value: text, readOnly: true, rows: 6, cols: 44, ariaLabel: "The lines" });
		showDialog("Share", [make("p", "Copy these lines, and paste them to your friends."), box]);
		box.focus();
		box.select();
		return false;
	}
}
