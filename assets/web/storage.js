// Lets tabs share the data folder. A tab writes only while it holds the one lock: it pulls what others have stored,
// runs the job, and pushes the result. A killed tab's locks end with it.
import { pull, push, watchWrites } from "./mirror.js";
import { game } from "./program.js";

// engine::Keeping.
const Keeping = { kept: 0, full: 1, refused: 2 };
const retryMs = 2000;
const slotPrefix = "minesweeper slot ";

let state = Keeping.kept;
/** @type {(() => void) | undefined} */
let unlockFolder;
let queue = Promise.resolve();
let retry = 0;

/** Waits for the lock, and gives the function that releases it. @param {string} name @returns {Promise<() => void>} */
function lock(name) {
  return new Promise((granted, refused) => {
    navigator.locks.request(name, () => new Promise((release) => granted(() => release(undefined)))).catch(refused);
  });
}

/** @param {number} next */
function setState(next) {
  if (state === next) return;
  state = next;
  game.game_wake();
}

/** @param {() => Promise<void>} job */
async function write(job) {
  if (state !== Keeping.refused && !unlockFolder) {
    // Another tab keeps the lock for as long as it finds the storage full.
    const impatience = setTimeout(() => setState(Keeping.full), 5 * retryMs);
    try {
      unlockFolder = await lock("minesweeper folder");
      await pull().catch(pull);
    } catch {
      // What is stored is not known, so nothing may be stored over it.
      setState(Keeping.refused);
    }
    clearTimeout(impatience);
  }
  await job();
  try {
    if (state !== Keeping.refused) {
      await push();
      setState(Keeping.kept);
    }
    unlockFolder?.();
    unlockFolder = undefined;
  } catch {
    // The lock is kept, so that the stored folder stays the one that this tab has changed.
    setState(Keeping.full);
    clearTimeout(retry);
    retry = setTimeout(() => whileWriting(async () => {}), retryMs);
  }
}

/** Jobs run one at a time, in order. @param {() => Promise<void>} job */
export function whileWriting(job) {
  queue = queue.then(() => write(job));
}

/** @type {Set<string | undefined>} */
let takenAtLaunch = new Set();
/** @type {Map<bigint, Promise<() => void>>} */
const ownSlots = new Map();

/**
 * The program cannot wait for a lock, and takes over another's slot only as it starts. So tabs start one at a time,
 * knowing which slots are taken.
 * @param {() => void} start
 */
export async function startWithStorage(start) {
  watchWrites();
  let unlockLaunch = () => {};
  try {
    unlockLaunch = await lock("minesweeper launch");
    takenAtLaunch = new Set((await navigator.locks.query()).held?.map(({ name }) => name));
    await pull();
  } catch {
    state = Keeping.refused;
  }
  try {
    start();
  } finally {
    Promise.allSettled(ownSlots.values()).then(unlockLaunch);
  }
}

export const storageImports = {
  page_storage_state: () => state,

  /** @param {bigint} slot */
  page_lock_slot(slot) {
    if (takenAtLaunch.has(slotPrefix + slot) || ownSlots.has(slot)) return false;
    if (state !== Keeping.refused) ownSlots.set(slot, lock(slotPrefix + slot));
    return true;
  },

  /** @param {bigint} slot */
  page_unlock_slot(slot) {
    ownSlots.get(slot)?.then((unlock) => unlock());
    ownSlots.delete(slot);
  },
};
