// Loads the program and joins it to the page. The game itself is all in the program.
import { chineseImports, prepareChinese } from "./chinese.js";
import { displayImports, step, watchDisplay } from "./display.js";
import { fileImports, watchDrops } from "./files.js";
import { jobImports } from "./jobs.js";
import { keyboardImports, watchKeyboard } from "./keyboard.js";
import { watchPointer } from "./pointer.js";
import { bytesAt, dropText, game, giveText, setFiles, setGame, textAt } from "./program.js";
import { soundImports } from "./sound.js";
import { endLoading, say, showProgress } from "./status.js";
import { startWithStorage, storageImports } from "./storage.js";

const { program = "", programBytes } = document.body.dataset;

// Taken from the address, so that a reload resumes the game and does not start the board again.
function takeLink() {
  const link = location.hash ? location.href : "";
  history.replaceState(null, "", location.pathname + location.search);
  return link;
}

const page = {
  ...chineseImports,
  ...displayImports,
  ...fileImports,
  ...jobImports,
  ...keyboardImports,
  ...soundImports,
  ...storageImports,
  page_languages: () => giveText(navigator.languages.join()),
  page_link_start: () => giveText(`${location.origin}${location.pathname}#`),
  page_take_link: () => giveText(takeLink()),
  /** @param {Address} bytes @param {number} size */
  page_decode_gb18030: (bytes, size) => giveText(new TextDecoder("gb18030").decode(bytesAt(bytes, size))),
};

/** @param {Response} response */
async function followProgress(response) {
  const reader = response.body?.getReader();
  for (let bytes = 0, part; (part = (await reader?.read())?.value); ) {
    showProgress((bytes += part.length) / Number(programBytes));
  }
}

async function compile() {
  const response = await fetch(program);
  followProgress(response.clone());
  // Only with its proper type does it compile as it arrives, and stay compiled for the next visit.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

// For tests/web.
export const describe = () => textAt(game.game_describe());

// Whatever goes wrong unforeseen, the player is told and not left with a still picture.
addEventListener("error", () => say("failed"));
addEventListener("unhandledrejection", () => say("failed"));

const compiled = compile();
const runtime = await createRuntime({
  async instantiateWasm(imports, done) {
    Object.assign(imports.env ?? {}, page);
    const instance = await WebAssembly.instantiate(await compiled, imports);
    setGame(/** @type {GameExports} */ (/** @type {unknown} */ (instance.exports)));
    done(instance);
  },
});
setFiles(runtime.FS);
await prepareChinese();
await startWithStorage(game.game_start);
step();
endLoading();
performance.mark("first frame");

watchDisplay();
watchPointer();
watchKeyboard();
watchDrops();
addEventListener("hashchange", () => location.hash && dropText(takeLink()));
// Without one, as in a private window, the game only needs the network to start.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
// Or the browser may clear the records when it wants room. Some ask the player, so only the installed app does.
if (!matchMedia("(display-mode: browser)").matches) navigator.storage?.persist();
