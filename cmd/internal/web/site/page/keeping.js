// @ts-check
// Keeps a browser from clearing a player's progress, as Safari does after seven days away. Where the browser will not
// promise that, the player is shown the ways to keep it themselves.

import { button, closeDialog, make, showDialog } from "./dialog.js";
import { isBlocked, isLog } from "./items.js";
import { paths } from "./storage.js";

/** The item that tells when the player last read the advice. It is no file, so no export has it. */
const adviceItem = "typelane-advised";

/** The milliseconds for which the reminder then stays away: thirty days. */
const quietTime = 30 * 24 * 60 * 60 * 1000;

const reminder = /** @type {HTMLElement} */ (document.getElementById("keep"));

/** @type {(Event & {prompt(): Promise<unknown>}) | undefined} set while the browser offers to install the page */
let installOffer;
let asked = false;
let atRisk = false;

/** @param {string} path */
const isWorthKeeping = (path) => isLog(path) || path.startsWith("/data/") || path === "/state/practice.json";

/** Asks once in a visit, and only when there is something to lose, since Firefox puts the question to the player. */
async function askForLastingStorage() {
	if (asked || isBlocked() || !paths().some(isWorthKeeping)) {
		return;
	}
	asked = true;
	const isQuiet = Date.now() - Number(localStorage.getItem(adviceItem)) < quietTime;
	const isInstalled = matchMedia("(display-mode: standalone)").matches;
	const note = async (/** @type {Promise<boolean> | undefined} */ isLasting) => {
		atRisk = !(await isLasting?.catch(() => false)) && !isInstalled;
		reminder.hidden = !atRisk || isQuiet;
	};
	await note(navigator.storage?.persisted?.()); // The player may never answer the question.
	if (isInstalled || !isQuiet) {
		await note(navigator.storage?.persist?.());
	}
}

/** @returns {HTMLElement[]} how to install the page, if its data is at risk */
export function advice() {
	if (!atRisk) {
		return [];
	}
	const risk = "This browser may clear your progress, and Safari does after seven days away.";
	if (installOffer) {
		return [make("p", `${risk} Install typelane to keep it, or export a copy.`)];
	}
	// Only Safari has this property, and it gives an installed page a storage of its own.
	const way = "standalone" in navigator
		? "To keep it, export a copy. Then choose Share and Add to Home Screen, or Add to Dock, and import the copy there."
		: "To keep it, export a copy now and then, or install typelane from the browser's menu if it offers that.";
	return [make("p", risk), make("p", way)];
}

/** @returns {HTMLButtonElement[]} one, if the browser offers to install the page */
export function installButtons() {
	const install = () => {
		installOffer?.prompt();
		installOffer = undefined; // It works only once.
		closeDialog();
	};
	return installOffer ? [button("Install", install)] : [];
}

/** @param {() => void} exportCopy */
export function watchOverStorage(exportCopy) {
	addEventListener("beforeinstallprompt", (event) => {
		event.preventDefault(); // or a phone lays its own banner over the game
		installOffer = /** @type {typeof installOffer} */ (event);
	});
	addEventListener("stored", askForLastingStorage);
	askForLastingStorage();
	reminder.addEventListener("click", () => {
		reminder.hidden = true;
		showDialog("Keep your progress", advice(), [button("Not now", closeDialog), ...installButtons(), button("Export", exportCopy)]);
		try {
			localStorage.setItem(adviceItem, String(Date.now()));
		} catch {
			// The storage is full, so the next visit reminds again.
		}
	});
}
