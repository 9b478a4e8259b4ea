// The translation and the font, fetched when the program first asks for them.
import { game, giveBytes } from "./program.js";

// As in chinese.cpp.
const paths = (document.body.dataset.chinese ?? "").split(" ");
const cataloguePart = 0;
const retryMs = 5000;

/** @type {Set<number>} */
const wanted = new Set();

/** @param {number} part */
async function fetchPart(part) {
  if (wanted.has(part)) return;
  wanted.add(part);
  const path = paths[part] ?? "";
  try {
    const response = await fetch(path);
    if (!response.ok) throw new Error(response.statusText);
    const bytes = new Uint8Array(await response.arrayBuffer());
    game.game_chinese_came(part, giveBytes(bytes), bytes.length);
    game.game_wake();
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(path)); // To keep it for offline use.
  } catch {
    setTimeout(() => wanted.delete(part) && fetchPart(part), retryMs);
  }
}

// So that the first frame is not in English.
export async function prepareChinese() {
  if (navigator.language.startsWith("zh")) await fetchPart(cataloguePart);
}

export const chineseImports = { page_fetch_chinese: fetchPart };
