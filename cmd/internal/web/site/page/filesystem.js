// @ts-check
// The part of Node's fs that Go's package os calls, so that the game reads and writes files as it does anywhere else.

import { failure, isLog } from "./items.js";
import { append, find, move, paths, remove, store } from "./storage.js";

/** @typedef {{path: string, content?: Uint8Array, position: number, append: boolean}} OpenFile A folder has no content. */

const constants = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };

export const workingFolder = "/home";

/** A folder is stored only as part of its files' paths, so an empty one lasts as long as the page. */
const madeFolders = new Set(["/", workingFolder]);

/** @type {Map<number, OpenFile>} */
const openFiles = new Map();
let lastDescriptor = 2;

/** @param {string} path */
function absolute(path) {
	const names = [];
	for (const name of (path.startsWith("/") ? path : `${workingFolder}/${path}`).split("/")) {
		if (name === "..") {
			names.pop();
		} else if (name !== "" && name !== ".") {
			names.push(name);
		}
	}
	return `/${names.join("/")}`;
}

/** @param {string} folder */
function namesIn(folder) {
	const start = absolute(folder).replace(/\/?$/, "/");
	const below = [...paths(), ...madeFolders].filter((path) => path.startsWith(start) && path !== start);
	return [...new Set(below.map((path) => path.slice(start.length).split("/")[0]))];
}

/** @param {string} path */
const isFolder = (path) => madeFolders.has(absolute(path)) || namesIn(path).length > 0;

/** @param {string} path */
function stat(path) {
	const facts = find(absolute(path))?.facts;
	if (!facts && !isFolder(path)) {
		throw failure("ENOENT");
	}
	const time = facts?.modified ?? 0;
	return {
		isDirectory: () => !facts, mode: facts ? 0o100644 : 0o40755, ino: facts?.id ?? 0, size: facts?.size ?? 0,
		atimeMs: time, mtimeMs: time, ctimeMs: time, dev: 0, rdev: 0, nlink: 1, uid: 0, gid: 0, blksize: 4096, blocks: 0,
	};
}

/** @param {number} descriptor */
function opened(descriptor) {
	const file = openFiles.get(descriptor);
	if (!file) {
		throw failure("EBADF");
	}
	return file;
}

/**
 * @param {string} name
 * @param {number} flags
 */
function open(name, flags) {
	const path = absolute(name);
	let content = find(path)?.content();
	const folder = !content && isFolder(path);
	if (flags & constants.O_EXCL && (content || folder)) {
		throw failure("EEXIST");
	} else if (flags & constants.O_DIRECTORY && content) {
		throw failure("ENOTDIR");
	} else if (folder && flags & (constants.O_WRONLY | constants.O_RDWR)) {
		throw failure("EISDIR");
	} else if (!content && !folder && !(flags & constants.O_CREAT)) {
		throw failure("ENOENT");
	}
	if (!folder && (!content || flags & constants.O_TRUNC)) {
		content = new Uint8Array();
		store(path, content);
	}
	openFiles.set(++lastDescriptor, { path, content, position: 0, append: (flags & constants.O_APPEND) !== 0 });
	return lastDescriptor;
}

/** @typedef {(descriptor: number, buffer: Uint8Array, offset: number, length: number, position: number | null) => number} Transfer */

/** @type {Transfer} */
function read(descriptor, buffer, offset, length, position) {
	const file = opened(descriptor);
	if (!file.content) {
		throw failure("EISDIR");
	}
	const start = position ?? file.position;
	const part = file.content.subarray(start, start + length);
	buffer.set(part, offset);
	file.position += position === null ? part.length : 0;
	return part.length;
}

/**
 * Every write goes straight to storage, which is how a full one comes back as the error of that write.
 * @type {Transfer}
 */
function write(descriptor, buffer, offset, length, position) {
	if (descriptor <= 2) {
		return writeSync(descriptor, buffer.subarray(offset, offset + length));
	}
	const file = opened(descriptor);
	if (file.append && isLog(file.path)) {
		append(file.path, buffer.subarray(offset, offset + length));
		return length;
	}
	const old = find(file.path)?.content() ?? new Uint8Array();
	const start = file.append ? old.length : (position ?? file.position);
	const content = new Uint8Array(Math.max(old.length, start + length));
	content.set(old);
	content.set(buffer.subarray(offset, offset + length), start);
	store(file.path, content);
	file.content = content;
	file.position = position === null ? start + length : file.position;
	return length;
}

/**
 * Takes standard output and error, which only a crash writes to.
 * @param {number} _descriptor
 * @param {Uint8Array} buffer
 */
function writeSync(_descriptor, buffer) {
	console.error(new TextDecoder().decode(buffer));
	return buffer.length;
}

/** @param {string} path */
function mkdir(path) {
	if (find(absolute(path)) || isFolder(path)) {
		throw failure("EEXIST");
	}
	madeFolders.add(absolute(path));
}

/** @param {string} path */
function rmdir(path) {
	if (namesIn(path).length > 0) {
		throw failure("ENOTEMPTY");
	} else if (!madeFolders.delete(absolute(path))) {
		throw failure(find(absolute(path)) ? "ENOTDIR" : "ENOENT");
	}
}

/**
 * Go passes a callback last. It is called at once, so a save is whole before a closing page is gone.
 * @param {Function} operation
 * @returns {(...args: unknown[]) => void}
 */
const withCallback = (operation) => (...args) => {
	const callback = /** @type {(error: unknown, result?: unknown) => void} */ (args.pop());
	let result;
	try {
		result = operation(...args);
	} catch (error) {
		// Go panics on an error that has no errno, such as that of an item damaged by hand.
		callback(error instanceof Error && /^E[A-Z]+$/.test(error.message) ? error : failure("EIO"));
		return;
	}
	callback(null, result);
};

const operations = {
	open, read, write, stat, mkdir, rmdir,
	lstat: stat,
	readdir: namesIn,
	fsync: opened,
	close: (/** @type {number} */ descriptor) => openFiles.delete(descriptor),
	fstat: (/** @type {number} */ descriptor) => stat(opened(descriptor).path),
	unlink: (/** @type {string} */ path) => remove(absolute(path)),
	rename: (/** @type {string} */ from, /** @type {string} */ to) => move(absolute(from), absolute(to)),
};

/** What replaces the functions of wasm_exec.js's own fs. Those that are left answer ENOSYS. */
export const filesystem = {
	constants,
	writeSync,
	...Object.fromEntries(Object.entries(operations).map(([name, operation]) => [name, withCallback(operation)])),
};
