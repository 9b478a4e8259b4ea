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

let isTurnTaken = false;

export const jobImports = {
  page_can_suspend: () => promising !== undefined,
  page_suspend_job: Suspending ? new Suspending(nextTurn) : () => {},

  /** The first job that an input starts runs before the frame, which can then show its result. @param {Address} job */
  page_start_job(job) {
    const turn = isTurnTaken ? nextTurn() : Promise.resolve();
    isTurnTaken = true;
    turn.then(() => run(job));
    nextTurn().then(() => (isTurnTaken = false));
  },

  /** @param {Address} job */
  page_start_writing_job(job) {
    whileWriting(() => nextTurn().then(() => run(job)));
  },
};
