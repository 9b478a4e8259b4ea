import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { desktop, phone, scratchFolder, wall } from "./rig.js";
import { newPlayer, newTab, site } from "./site.js";

async function copiedLink(tab) {
  await tab.keys("Control+c");
  await tab.sees({ headline: "Link copied" });
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

test("a copied link opens straight into the board, and can be pasted", async (t) => {
  const sender = await newTab(t, desktop);
  await sender.startWall();
  const link = await copiedLink(sender);
  assert.ok(link.startsWith(`${site.url}#MS1-`));

  const friend = await (await newPlayer(t, phone)).open(link);
  await friend.sees({ open: wall.cellsOnLeft });
  assert.equal(friend.page.url(), site.url);
  await friend.finishWall("won");

  await sender.finishWall("lost");
  await sender.keys("Control+v");
  await sender.sees((seen) => seen.status !== "lost" && seen.open === wall.cellsOnLeft);
  await sender.finishWall("lost");
  await sender.keys("m");
  await sender.press("Play pasted code");
  await sender.sees((seen) => seen.status !== "lost" && seen.open === wall.cellsOnLeft);
});

test("a damaged link says so", async (t) => {
  const tab = await (await newPlayer(t, desktop)).open(`${site.url}#MS1-<b>0000`);
  await tab.sees({ headline: /^Cannot/, status: "ready" });
});

// tests/app/platform_test.cpp expects the same code of the other platforms.
test("a seed gives the same board as everywhere else", async (t) => {
  const tab = await newTab(t, desktop, () => {
    const { now } = Date;
    const shift = Date.UTC(2027, 2, 10, 12) - now();
    Date.now = () => now() + shift;
  });
  await tab.keys("l");
  await tab.press("Today's board");
  await tab.sees((seen) => seen.open > 0);
  assert.equal(await copiedLink(tab), `${site.url}#MS1-8201051CAQTM1ZF3PMVPT5030FPX64MEB6NQSF505J0R3`);
});

test("a game saves as a download, which the picker opens as a replay", async (t) => {
  const tab = await newTab(t, desktop);
  await tab.startWall();
  await tab.finishWall("won");
  await tab.keys("Control+s");
  const { name, path } = await tab.download(() => tab.fill("Name", "扫雷 1"));
  assert.equal(name, "扫雷 1.rawvf");
  const buffer = readFileSync(path);
  assert.match(buffer.toString(), /^Mines: 10\r?$/m);

  const other = await newTab(t, phone);
  await other.pick(() => other.keys("Control+o"), { name, mimeType: "text/plain", buffer });
  await other.sees((seen) => seen.board.columns === 9 && seen.open === 71);
});

test("a file that is not a game is refused by name", async (t) => {
  const tab = await newTab(t, desktop);
  await tab.drop({ name: "<i>%s.avf", bytes: [1, 2, 3] });
  await tab.sees({ headline: "Cannot open <i>%s.avf" });
});

test("a backup merges into another browser, even with a desktop's write-ahead log", async (t) => {
  const tab = await newTab(t, desktop);
  await tab.startWall();
  await tab.finishWall("won");
  const file = join(scratchFolder(t), "minesweeper.db");
  copyFileSync((await tab.backUp()).path, file);
  {
    using database = new DatabaseSync(file);
    database.exec("PRAGMA journal_mode = WAL");
  }

  const other = await newTab(t, desktop);
  await other.openBackupPage();
  await other.pick(() => other.press("Merge a backup…"), file);
  await other.sees({ banner: /^Added 1 game/ });
  await other.saved();
  await other.reload();
  assert.equal(await other.gamesKept(), 1);
});

test("a picked replay is imported, and only once", async (t) => {
  const source = await newTab(t, desktop);
  await source.startWall();
  await source.finishWall("won");
  await source.keys("Control+s");
  const { name, path } = await source.download(() => source.press("Download"));

  const tab = await newTab(t, desktop);
  await tab.openBackupPage();
  await tab.press("Import replays…");
  await tab.sees((seen) => !seen.controls.has("Back up…"));
  for (const headline of ["1 game imported", "0 games imported"]) {
    await tab.pick(() => tab.press("Import replays…"), { name, mimeType: "text/plain", buffer: readFileSync(path) });
    await tab.sees({ headline });
  }
});
