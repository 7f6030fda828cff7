// @ts-check
// A guest's screen and keyboard, for a game that runs at the host. Its other half is cmd/internal/host/socket.go.

import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { isTouchScreen, Screen } from "./screen.js";
import { addTouch } from "./touch.js";

/** @typedef {{farewell: string, askCode?: boolean}} Ending */
/** @typedef {{heading: string, details?: string, offer?: "ask" | "again"}} Notice */

/** The milliseconds before each new try, once the connection is lost. They add up to about two minutes. */
const retryDelays = [250, 500, 1000, 2000, ...Array(30).fill(4000)];

/** The milliseconds of silence after which a line counts as dead. The host sends something every 8 seconds. */
const maxSilence = 15_000;

/** What comes before the code in a link, which may lack its scheme. code.go has the same pattern. */
const linkStart = /^([^#]*[/:][^#]*)?#/;

/** The host takes no message of over 16 KB. */
const maxMessageBytes = 4096;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const codeBox = /** @type {HTMLInputElement} */ (element("code"));
const screen = new Screen(element("frame"), element("screen"));
const { line } = screen;
const ticket = ticketOfTab();

/** @type {WebSocket | undefined} */
let socket;
/** @type {ReturnType<typeof setTimeout> | undefined} gives up on a silent socket, or with none makes the next try */
let timer;

/** @returns {string} a secret by which the host knows this tab again, also after a reload */
function ticketOfTab() {
	const fresh = [...crypto.getRandomValues(new Uint32Array(4))].join("-");
	try {
		const kept = sessionStorage.getItem("ticket") ?? fresh;
		sessionStorage.setItem("ticket", kept);
		return kept;
	} catch {
		return fresh; // storage is blocked
	}
}

/**
 * @param {string} given CODE or CODE.name, alone or at the end of a link
 * @returns {{code: string, name: string}}
 */
function invitation(given = location.hash) {
	let text = given.replace(linkStart, "");
	try {
		text = decodeURIComponent(text);
	} catch {
		// A stray % stands for itself.
	}
	const [code, ...name] = text.slice(0, codeBox.maxLength).trim().split(".");
	return { code, name: name.join(".") };
}

/** @param {Notice} [notice] covers the screen, or with none uncovers it */
function show(notice) {
	element("notice").hidden = !notice;
	element("screen").inert = Boolean(notice);
	element("heading").textContent = notice?.heading ?? "";
	element("details").textContent = notice?.details ?? "";
	element("ask").hidden = notice?.offer !== "ask";
	element("again").hidden = notice?.offer !== "again";
	focus();
}

/** A box that is hidden or covered refuses. Join again is left out, or a typist's next space would press it. */
function focus() {
	line.focus({ preventScroll: true });
	codeBox.focus();
}

/** @param {string} [complaint] */
function askCode(complaint) {
	show({ heading: "Room code", details: complaint, offer: "ask" });
	codeBox.select();
}

function hangUp() {
	clearTimeout(timer);
	if (socket) {
		socket.onopen = socket.onmessage = socket.onclose = null;
		socket.close();
		socket = undefined;
	}
}

function join() {
	hangUp();
	if (invitation().code) {
		show({ heading: "Joining…" });
		connect(0);
	} else {
		askCode();
	}
}

/** @param {number} failures how many tries in a row have come to nothing */
function connect(failures) {
	// The address is relative, so that a proxy can add TLS and a path.
	const address = new URL("socket", location.href);
	address.protocol = address.protocol.replace("http", "ws");
	const tryAgain = () => {
		hangUp();
		if (failures < retryDelays.length) {
			show({ heading: "Connecting again…", details: "The line to the host is down." });
			timer = setTimeout(() => connect(failures + 1), retryDelays[failures]);
		} else {
			show({ heading: "The host does not answer.", offer: "again" });
		}
	};
	// A browser takes minutes to close a socket whose network has gone, or to give up opening one.
	const awaitMessage = () => {
		clearTimeout(timer);
		timer = setTimeout(tryAgain, maxSilence);
	};
	awaitMessage();
	socket = new WebSocket(address);
	socket.onopen = () => send(JSON.stringify({ ...invitation(), ticket, touch: isTouchScreen.matches, ...screen.measure() }));
	socket.onmessage = (/** @type {MessageEvent<string>} */ event) => {
		failures = 0;
		awaitMessage();
		receive(JSON.parse(event.data));
	};
	socket.onclose = tryAgain;
}

/** @param {import("./screen.js").Frame | Ending} message */
function receive(message) {
	if ("runs" in message) {
		screen.draw(message);
		if (!element("notice").hidden) {
			show();
		}
		return;
	}
	hangUp();
	screen.clear();
	if (message.askCode) {
		askCode(message.farewell);
	} else {
		show({ heading: "You have left the room.", details: message.farewell, offer: "again" });
	}
}

/** @param {string | Uint8Array} message */
function send(message) {
	if (socket?.readyState === WebSocket.OPEN) {
		socket.send(message);
	}
}

listenToKeyboard(line, addTouch(element("frame"), screen, (keys) => {
	const bytes = new TextEncoder().encode(keys);
	for (let at = 0; at < bytes.length; at += maxMessageBytes) {
		send(bytes.subarray(at, at + maxMessageBytes));
	}
}));
listenToPointer(element("frame"), screen, (lines) => send(new TextEncoder().encode(lines)));
screen.watch(() => send(JSON.stringify(screen.measure())));
addEventListener("hashchange", join);
// A click that has selected text leaves it so, to be copied.
addEventListener("click", () => getSelection()?.toString() || focus());
element("again").addEventListener("click", join);
element("ask").addEventListener("submit", (event) => {
	event.preventDefault();
	const { code, name } = invitation(codeBox.value);
	const keptName = name || invitation().name; // A wrong code costs nobody their name.
	// In the address, both outlast a reload. A browser never sends that part.
	history.replaceState(null, "", `#${encodeURIComponent(keptName ? `${code}.${keptName}` : code)}`);
	join();
});

join();
