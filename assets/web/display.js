// The canvas, and when the program draws on it.
import { bytesAt, game, textAt } from "./program.js";

export let canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));

// Where WebGL would be emulated, drawing by hand is several times quicker.
function startWebgl() {
  const options = { alpha: false, antialias: false, depth: false, failIfMajorPerformanceCaveat: true };
  const context = /** @type {WebGLRenderingContext | null} */ (canvas.getContext("webgl", options));
  if (!context) return false;
  const names = context.getExtension("WEBGL_debug_renderer_info");
  if (!names || !/SwiftShader|llvmpipe/.test(context.getParameter(names.UNMASKED_RENDERER_WEBGL))) return true;
  // A canvas keeps its first kind of context.
  const unused = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
  canvas.replaceWith(unused);
  canvas = unused;
  return false;
}

const hasWebgl = startWebgl();
const plainContext = hasWebgl ? null : canvas.getContext("2d", { alpha: false });

// In points.
export let box = new DOMRect();
let frameRequest = 0;
let timer = 0;

export function step() {
  cancelAnimationFrame(frameRequest);
  clearTimeout(timer);
  frameRequest = 0;
  const wait = game.game_step();
  // A hidden tab sleeps until it is shown.
  if (wait < 0 || document.hidden) return;
  if (wait < 16) requestStep();
  else timer = setTimeout(requestStep, wait);
}

function requestStep() {
  frameRequest ||= requestAnimationFrame(step);
}

/** Gives the canvas one pixel for each of the display's. @param {ResizeObserverSize} [exact] */
function fitCanvas(exact) {
  box = canvas.getBoundingClientRect();
  /** @param {number} points @param {number} [pixels] Emulated displays report points here. */
  const side = (points, pixels = NaN) =>
    Math.max(1, Math.abs(pixels - points * devicePixelRatio) < 2 ? pixels : Math.round(points * devicePixelRatio));
  const width = side(box.width, exact?.inlineSize);
  const height = side(box.height, exact?.blockSize);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
fitCanvas();

/** @param {ResizeObserverSize} [exact] */
function resize(exact) {
  fitCanvas(exact);
  game.game_window_changed();
  step(); // Resizing has wiped the canvas.
}

function watchPixelRatio() {
  const changed = () => {
    resize();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

/** What the program has asked for, until the browser answers. @type {boolean | undefined} */
let fullscreenWanted;

async function applyFullscreen() {
  try {
    if (fullscreenWanted) await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    step(); // The program sees its wish before the refusal, or it would notice no change.
  }
  fullscreenWanted = undefined;
  game.game_window_changed();
}

export function watchDisplay() {
  new ResizeObserver(([entry]) => resize(entry?.devicePixelContentBoxSize?.[0])).observe(canvas);
  watchPixelRatio();
  document.addEventListener("fullscreenchange", () => game.game_window_changed());
  document.addEventListener("visibilitychange", () => {
    game.game_shown(!document.hidden);
    step();
  });
  addEventListener("focus", () => game.game_focused(true));
  addEventListener("blur", () => game.game_focused(false));
  // SDL cannot remake its shaders, but the game is saved and resumes.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  canvas.addEventListener("contextrestored", () => resize());
}

export const displayImports = {
  page_request_step: requestStep,
  page_width: () => Math.max(1, Math.round(box.width)),
  page_height: () => Math.max(1, Math.round(box.height)),
  page_pixels_across: () => canvas.width,
  page_pixels_down: () => canvas.height,
  page_has_webgl: () => hasWebgl,
  page_is_touched: () => matchMedia("(pointer: coarse)").matches,
  page_set_title: (/** @type {Address} */ title) => (document.title = textAt(title)),
  page_is_fullscreen: () => fullscreenWanted ?? !!document.fullscreenElement,

  /** Only the last of several calls counts. @param {number} isFullscreen */
  page_set_fullscreen(isFullscreen) {
    if (fullscreenWanted === undefined) queueMicrotask(applyFullscreen);
    fullscreenWanted = !!isFullscreen;
  },

  /** @param {Address} rgba @param {number} x @param {number} y @param {number} width @param {number} height */
  page_show_pixels(rgba, x, y, width, height) {
    const { buffer, byteOffset, length } = bytesAt(rgba, width * height * 4);
    plainContext?.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width), x, y);
  },
};
