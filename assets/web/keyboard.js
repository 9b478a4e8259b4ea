// Keys, typing and the clipboard.
import { step } from "./display.js";
import { dropText, game, giveText, textAt } from "./program.js";

/** @param {string} prefix @param {Iterable<string | number>} names */
const each = (prefix, names) => [...names].map((name) => prefix + name);

// SDL's scancodes are USB's, which run in this order from 4 and from 224.
const mainKeys = [
  ...each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  ...each("Digit", "1234567890"),
  ..."Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash IntlHash".split(" "),
  ..."Semicolon Quote Backquote Comma Period Slash CapsLock".split(" "),
  ...each("F", [..."123456789", 10, 11, 12]),
  ..."PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown".split(" "),
  ...each("Arrow", ["Right", "Left", "Down", "Up"]),
  "NumLock",
  ...each("Numpad", ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890", "Decimal"]),
  "IntlBackslash",
  "ContextMenu",
];
const modifierKeys = ["Left", "Right"].flatMap((side) => ["Control", "Shift", "Alt", "Meta"].map((key) => key + side));
const scancodes = new Map([
  ...mainKeys.map((code, index) => /** @type {const} */ ([code, 4 + index])),
  ...modifierKeys.map((code, index) => /** @type {const} */ ([code, 224 + index])),
]);

// Invisible. It raises a phone's keyboard, and is where an input method composes.
const field = /** @type {HTMLInputElement} */ (document.querySelector("input"));
// Phones report Backspace only as a change, so there must be something to delete.
const padding = " ".repeat(256);
let typed = padding;
let isTyping = false;

/** @param {string} code @param {number} character @param {boolean} isDown */
function send(code, character, isDown) {
  // A Mac's Command does Ctrl's work.
  const scancode = scancodes.get(code.replace("Meta", "Control"));
  if (scancode) game.game_key(scancode, character, isDown);
}

/** @param {string} code */
function tap(code) {
  for (const isDown of [true, false]) {
    send(code, 0, isDown);
    step();
  }
}

/** The game has no use for these, and a player needs them to reload, zoom or leave. @param {KeyboardEvent} event */
function isBrowsers({ key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey) return /^([rltwnqij\d+=-]|Tab|Page.*)$/i.test(key);
  return altKey ? /^(Arrow.*|d|Home|F4)$/.test(key) : key === "F12";
}

/** @param {KeyboardEvent} event */
function press(event) {
  const isDown = event.type === "keydown";
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (isDown && (event.isComposing || event.keyCode === 229 || isBrowsers(event))) return;
  if (isDown && isCommand && (/^[a-z]$/i.test(event.key) ? /v/i.test(event.key) : event.code === "KeyV")) {
    return; // Only the paste event that follows has the clipboard's text.
  }
  const isLetter = [...event.key].length === 1;
  if (!(isTyping && !isCommand && (isLetter || event.key === "Dead"))) event.preventDefault();
  const isPlain = /^[a-z]$/i.test(event.key) || (/^[!-~]$/.test(event.key) && !event.shiftKey && !event.altKey);
  const character = isDown && isPlain && !event.code.startsWith("Numpad") ? event.key.toLowerCase().charCodeAt(0) : 0;
  send(event.code || event.key, character, isDown);
  step();
  // A Mac sends no release for a key that was pressed with Command.
  if (isDown && event.metaKey && isLetter) send(event.code, 0, false);
}

/** @param {ClipboardEvent} event */
function paste(event) {
  if (isTyping) return; // It arrives as typing.
  event.preventDefault();
  dropText(event.clipboardData?.getData("text") ?? "");
}

// Sends the field's change as Backspaces and characters.
function type() {
  const [before, after] = [[...typed], [...field.value]];
  let same = 0;
  while (same < before.length && before[same] === after[same]) ++same;
  typed = field.value;
  for (let count = same; count < before.length; ++count) tap("Backspace");
  for (const character of after.slice(same)) game.game_typed(giveText(character));
}

/** @param {number} y Of the tap, which the browser then keeps in sight. */
export function raiseKeyboard(y) {
  if (!isTyping) return;
  field.style.top = `${y}px`;
  field.blur(); // The player may have put the keyboard away.
  field.focus();
}

export function watchKeyboard() {
  addEventListener("keydown", press);
  addEventListener("keyup", press);
  addEventListener("paste", paste);
  field.addEventListener("input", type);
}

export const keyboardImports = {
  /** @param {number} isWanted */
  page_set_typing(isWanted) {
    isTyping = !!isWanted;
    field.disabled = !isTyping;
    field.value = typed = padding;
    if (isTyping) field.focus({ preventScroll: true });
  },

  // The browser asks the player first, so the text arrives later, as if dropped.
  page_paste() {
    (async () => navigator.clipboard.readText())().catch(() => prompt("") ?? "").then(dropText);
  },

  /** @param {Address} text */
  page_set_clipboard(text) {
    const copied = textAt(text);
    // Where the browser refuses, the player can still copy it by hand.
    (async () => navigator.clipboard.writeText(copied))().catch(() => prompt("", copied));
  },
};
