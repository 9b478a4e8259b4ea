// The running program, and how text and bytes pass in and out of its memory.

/** @type {GameExports} */
export let game;
/** @type {MemoryFiles} */
export let files;

/** @param {GameExports} exports */
export function setGame(exports) {
  game = exports;
}

/** @param {MemoryFiles} fileSystem */
export function setFiles(fileSystem) {
  files = fileSystem;
}

/** A view, which lasts until the program next runs. @param {Address} address @param {number} [size] */
export function bytesAt(address, size) {
  return new Uint8Array(game.memory.buffer, address >>> 0, size);
}

/** @param {Address} address */
export function textAt(address) {
  const bytes = bytesAt(address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @param {Uint8Array} bytes */
export function giveBytes(bytes) {
  const address = game.malloc(bytes.length);
  if (address === 0) throw new RangeError("out of memory");
  bytesAt(address, bytes.length).set(bytes);
  return address;
}

/** @param {string} text */
export function giveText(text) {
  return giveBytes(new TextEncoder().encode(`${text}\0`));
}

/** @param {string} text */
export function dropText(text) {
  game.game_text_dropped(giveText(text));
  game.game_drop_ended();
}
