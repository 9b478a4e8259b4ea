// Keeps the data folder, which is in memory, the same as its copy in IndexedDB, moving only the blocks that changed.
// Each push is one transaction, so the copy is always a folder as some job left it.
import { files } from "./program.js";

/**
 * @typedef {{ size: number, born: number }} Entry A file that replaces another is born at a later revision.
 * @typedef {{ revision: number, entries: Map<string, Entry> }} Listing
 * @typedef {{ name: string, index: number, revision: number, bytes: Uint8Array }} Block
 */

export const folder = "/data";
const blockSize = 16384;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {IDBDatabase | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  if (!database) {
    const request = indexedDB.open("minesweeper", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("listing");
      request.result.createObjectStore("blocks", { keyPath: ["name", "index"] }).createIndex("revision", "revision");
    };
    const opened = (database = await resultOf(request));
    // As when the player clears the site's data.
    opened.onclose = opened.onversionchange = () => {
      opened.close();
      database = undefined;
    };
  }
  const transaction = database.transaction(["listing", "blocks"], mode);
  return { transaction, listing: transaction.objectStore("listing"), blocks: transaction.objectStore("blocks") };
}

// The stored revision that the folder was last the same as, its files then, and the blocks written since.
let revision = 0;
/** @type {Map<string, Entry & { node: MemoryFile }>} */
let known = new Map();
/** @type {WeakMap<MemoryFile, Set<number>>} */
let written = new WeakMap();

export function watchWrites() {
  files.mkdirTree(folder);
  const write = files.write;
  files.write = (stream, from, offset, length, position, canOwn) => {
    const start = position ?? stream.position;
    const blocks = written.get(stream.node) ?? new Set();
    for (let index = Math.floor(start / blockSize); index * blockSize < start + length; ++index) blocks.add(index);
    written.set(stream.node, blocks);
    return write(stream, from, offset, length, position, canOwn);
  };
}

const pathOf = (/** @type {string} */ name) => `${folder}/${name}`;
const nodeOf = (/** @type {string} */ name) => files.lookupPath(pathOf(name)).node;

/** @param {Listing} listing */
function agreeWith(listing) {
  revision = listing.revision;
  known = new Map([...listing.entries].map(([name, entry]) => [name, { ...entry, node: nodeOf(name) }]));
  written = new WeakMap();
}

// Takes in what other tabs have pushed. Nothing must be waiting to be pushed.
export async function pull() {
  const { listing, blocks } = await begin("readonly");
  /** @type {[Listing | undefined, Block[]]} */
  const [stored, changed] = await Promise.all([
    resultOf(listing.get(0)),
    resultOf(blocks.index("revision").getAll(IDBKeyRange.lowerBound(revision, true))),
  ]);
  if (!stored) known.clear(); // So the next push stores everything again.
  if (!stored || stored.revision === revision) return;

  for (const [name, { born }] of known) {
    if (stored.entries.get(name)?.born !== born) files.unlink(pathOf(name));
  }
  for (const [name, { size }] of stored.entries) {
    files.close(files.open(pathOf(name), "a"));
    files.truncate(pathOf(name), size);
    const stream = files.open(pathOf(name), "r+");
    for (const { bytes, index } of changed.filter((block) => block.name === name)) {
      files.write(stream, bytes, 0, Math.min(bytes.length, size - index * blockSize), index * blockSize);
    }
    files.close(stream);
  }
  agreeWith(stored);
}

/** @param {string} name @param {number} from */
const blocksOf = (name, from) => IDBKeyRange.bound([name, from], [name, Infinity]);

// No other tab may have pushed since the last pull, and the folder must not change until this ends.
export async function push() {
  const names = files.readdir(folder).filter((name) => name !== "." && name !== "..");
  const isAsKnown = (/** @type {string} */ name) => {
    const node = nodeOf(name);
    return known.get(name)?.node === node && known.get(name)?.size === node.usedBytes && !written.has(node);
  };
  if (names.length === known.size && names.every(isAsKnown)) return;

  const { transaction, listing, blocks } = await begin("readwrite");
  // With the date in it, a revision is later than all before, even after the storage was cleared.
  /** @type {Listing} */
  const next = { revision: Math.max(revision + 1, Date.now()), entries: new Map() };
  for (const name of known.keys()) if (!names.includes(name)) blocks.delete(blocksOf(name, 0));
  for (const name of names) {
    const node = nodeOf(name);
    const before = known.get(name)?.node === node ? known.get(name) : undefined;
    const count = Math.ceil(node.usedBytes / blockSize);
    next.entries.set(name, { size: node.usedBytes, born: before?.born ?? next.revision });
    blocks.delete(blocksOf(name, count));
    const stream = files.open(pathOf(name), "r");
    for (const index of before ? (written.get(node) ?? []) : Array(count).keys()) {
      if (index >= count) continue;
      const bytes = new Uint8Array(blockSize);
      files.read(stream, bytes, 0, blockSize, index * blockSize);
      blocks.put({ name, index, revision: next.revision, bytes });
    }
    files.close(stream);
  }
  listing.put(next, 0);
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    transaction.commit();
  });
  agreeWith(next);
}
