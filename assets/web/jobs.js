// Runs the program's jobs between frames.
import { game } from "./program.js";
import { whileWriting } from "./storage.js";

const { Suspending, promising } = /** @type {PromiseIntegration} */ (WebAssembly);

// Unlike a timer, a message is neither delayed nor slowed in a hidden tab.
const channel = new MessageChannel();
/** @type {(() => void)[]} */
const waiting = [];
channel.port1.onmessage = () => waiting.shift()?.();

/** @returns {Promise<void>} */
function nextTurn() {
  channel.port2.postMessage(0);
  return new Promise((resolve) => waiting.push(resolve));
}

/** @param {Address} job */
async function run(job) {
  await (promising ? promising(game.game_run_job) : game.game_run_job)(job);
}

// A long job lets go of the data folder this often, so that games are saved meanwhile, here and in other tabs.
const stintMs = 200;
/** Of the writing jobs that have begun. @type {Map<Address, { endsAt: number, end(): void }>} */
const stints = new Map();

/** Waits until the job has the data folder. @param {Address} job @returns {Promise<void>} */
function beginStint(job) {
  return new Promise((begin) => {
    whileWriting(
      () =>
        new Promise((end) => {
          stints.set(job, { endsAt: performance.now() + stintMs, end });
          nextTurn().then(begin);
        }),
    );
  });
}

/** @param {Address} job */
function endStint(job) {
  stints.get(job)?.end();
  stints.delete(job);
}

/** @param {Address} job @param {number} mayShareData */
function suspend(job, mayShareData) {
  if (!mayShareData || performance.now() < (stints.get(job)?.endsAt ?? Infinity)) return nextTurn();
  endStint(job);
  return beginStint(job);
}

let isTurnTaken = false;

export const jobImports = {
  page_can_suspend: () => promising !== undefined,
  page_suspend_job: Suspending ? new Suspending(suspend) : () => {},

  /** The first job that an input starts runs before the frame, which can then show its result. @param {Address} job */
  page_start_job(job) {
    const turn = isTurnTaken ? nextTurn() : Promise.resolve();
    isTurnTaken = true;
    turn.then(() => run(job));
    nextTurn().then(() => (isTurnTaken = false));
  },

  /** @param {Address} job */
  async page_start_writing_job(job) {
    await beginStint(job);
    await run(job);
    endStint(job);
  },
};
