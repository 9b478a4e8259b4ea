import { bytesAt } from "./program.js";

// An open device costs CPU, even in silence.
const lullMs = 3000;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<Address, Promise<AudioBuffer>>} */
const decoded = new Map();
let lull = 0;

/** @param {Address} file @param {Uint8Array<ArrayBuffer>} bytes @param {number} gain */
async function play(file, bytes, gain) {
  const device = (context ??= new AudioContext());
  if (!decoded.has(file)) decoded.set(file, device.decodeAudioData(bytes.buffer));
  device.resume();
  const source = new AudioBufferSourceNode(device, { buffer: await decoded.get(file) });
  source.connect(new GainNode(device, { gain })).connect(device.destination);
  source.start();
  clearTimeout(lull);
  lull = setTimeout(() => device.suspend(), lullMs);
}

export const soundImports = {
  /** @param {Address} file @param {number} size @param {number} gain */
  page_play_sound(file, size, gain) {
    // Opening the device is slow, so the first sound waits for the frame. Without one the game is silent.
    const start = () => play(file, bytesAt(file, size).slice(), gain).catch(() => {});
    if (context) start();
    else requestAnimationFrame(() => setTimeout(start));
  },
};
