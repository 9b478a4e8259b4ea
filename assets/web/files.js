// Files in by picker or drop, and out as downloads.
import { dropText, files, game, giveText, textAt } from "./program.js";
import { say } from "./status.js";

// All that is opened at once must fit in memory beside the game.
const mostBytes = 256 << 20;
let batches = 0;

/** A desktop's own database asks for a write-ahead log, which SQLite lacks here. @param {Uint8Array} bytes */
function withoutLog(bytes) {
  if (new TextDecoder().decode(bytes.subarray(0, 16)) === "SQLite format 3\0") bytes.fill(1, 18, 20);
  return bytes;
}

/** @param {[path: string, file: File][]} chosen A path with a slash is in a dropped folder. */
async function open(chosen, asFolder = false) {
  if (chosen.reduce((sum, [, file]) => sum + file.size, 0) > mostBytes) return say("too-large");
  const batch = `/opened/${++batches}`;
  for (const [path, file] of chosen) {
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return say("unreadable");
    files.mkdirTree(`${batch}/${path}`.replace(/\/[^/]*$/, ""));
    files.writeFile(`${batch}/${path}`, withoutLog(new Uint8Array(bytes)), { canOwn: true });
    files.utime(`${batch}/${path}`, file.lastModified, file.lastModified); // It dates a replay that has no date.
  }
  const paths = asFolder ? [batch] : new Set(chosen.map(([path]) => `${batch}/${path.split("/")[0]}`));
  for (const path of paths) game.game_file_dropped(giveText(path));
  game.game_drop_ended();
}

/** @param {FileSystemEntry} entry @returns {Promise<[string, File][]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    return [[entry.fullPath.slice(1), await new Promise((...then) => /** @type {FileSystemFileEntry} */ (entry).file(...then))]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((...then) => reader.readEntries(...then));
    if (entries.length === 0) return found;
    for (const inner of entries) found.push(...(await filesIn(inner)));
  }
}

/** @param {DataTransfer} dropped */
function drop(dropped) {
  const items = [...dropped.items].filter(({ kind }) => kind === "file");
  if (items.length === 0) return dropText(dropped.getData("text"));
  const lists = items.map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry);
    return /** @type {[string, File][]} */ (file ? [[file.name, file]] : []);
  });
  Promise.all(lists).then(
    (found) => open(found.flat()),
    () => say("unreadable"),
  );
}

export function watchDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) drop(event.dataTransfer);
  });
}

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });

export const fileImports = {
  /** @param {number} asFolder */
  page_pick_files(asFolder) {
    picker.onchange = () => {
      open([...(picker.files ?? [])].map((file) => [file.name, file]), !!asFolder);
      picker.value = "";
    };
    picker.click();
  },

  /** @param {Address} file */
  page_download(file) {
    const path = textAt(file);
    const href = URL.createObjectURL(new Blob([files.readFile(path)], { type: "application/octet-stream" }));
    files.unlink(path);
    Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};
