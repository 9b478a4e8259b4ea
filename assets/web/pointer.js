// The mouse, the wheel and fingers.
import { box, canvas, step } from "./display.js";
import { raiseKeyboard } from "./keyboard.js";
import { game } from "./program.js";

/** As fractions of the canvas. @param {Touch} finger @returns {[number, number]} */
function placeOf(finger) {
  return [(finger.clientX - box.left) / box.width, (finger.clientY - box.top) / box.height];
}

/** @param {MouseEvent} event */
function moveMouse(event) {
  game.game_mouse_moved(Math.floor(event.clientX - box.left), Math.floor(event.clientY - box.top));
}

/** @param {MouseEvent} event */
function pressMouse(event) {
  if (event.button > 2) return; // Back and forward.
  event.preventDefault();
  if (event.type === "mousedown" && !document.hasFocus()) focus();
  moveMouse(event);
  game.game_mouse_button(event.button + 1, event.type === "mousedown");
  step();
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  event.preventDefault();
  const notch = [100, 3, 1][event.deltaMode] ?? 1; // In pixels, lines or pages.
  moveMouse(event);
  game.game_wheel(event.deltaX / notch, -event.deltaY / notch);
}

/** @param {TouchEvent} event */
function touch(event) {
  if (event.cancelable) event.preventDefault(); // Or the browser would send a click too.
  // The system has taken the gesture. Losing the focus makes the program drop it, where a lift would be a tap.
  if (event.type === "touchcancel") game.game_focused(false);
  for (const finger of event.changedTouches) {
    if (event.type === "touchmove") game.game_finger_moved(finger.identifier, ...placeOf(finger));
    else game.game_finger(finger.identifier, event.type === "touchstart", ...placeOf(finger));
  }
  if (event.type === "touchcancel") game.game_focused(true);
  if (event.type !== "touchend") return;
  // Phones allow their keyboard, picker and clipboard only from within the event.
  step();
  raiseKeyboard(event.changedTouches[0]?.clientY ?? 0);
}

export function watchPointer() {
  // On the window, so that a drag may leave the page.
  addEventListener("mousemove", moveMouse);
  addEventListener("mousedown", pressMouse);
  addEventListener("mouseup", pressMouse);
  addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mouseleave", (event) => event.buttons || game.game_mouse_left());
  canvas.addEventListener("wheel", turnWheel, { passive: false });
  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"])) {
    canvas.addEventListener(type, touch, { passive: false });
  }
}
