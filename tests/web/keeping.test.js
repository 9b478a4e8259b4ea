import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, desktop, phone, scratchFolder, serve, wall } from "./rig.js";
import { newPlayer, newTab, site } from "./site.js";

const resumed = { status: "playing", open: wall.cellsOnLeft };

for (const [name, device] of Object.entries({ desktop, phone })) {
  test(`on a ${name}, a reload and a killed tab resume the game`, async (t) => {
    const player = await newPlayer(t, device);
    const tab = await player.open();
    await tab.startWall();
    await tab.saved();
    await tab.reload();
    await tab.sees(resumed);
    tab.cdp.send("Page.crash").catch(() => {});
    await tab.page.waitForEvent("crash");
    await (await player.open()).sees(resumed);
  });
}

test("two tabs lose nothing of each other's", async (t) => {
  const player = await newPlayer(t, desktop);
  const first = await player.open();
  await first.startWall();
  await first.saved();
  const second = await player.open();
  await second.sees({ status: "ready" });
  await second.startWall();
  for (let round = 0; round < 3; ++round) {
    await Promise.all([first.finishWall("won"), second.finishWall("lost")]);
    await Promise.all([first.startWall(), second.startWall()]);
  }
  await Promise.all([first.saved(), second.saved()]);
  await Promise.all([first.page.close(), second.page.close()]);

  const tabs = await Promise.all([player.open(), player.open(), player.open()]);
  const statuses = await Promise.all(tabs.map(async (tab) => (await tab.look()).status));
  assert.deepEqual(statuses.sort(), ["playing", "playing", "ready"]);
  assert.equal(await tabs[0].gamesKept(), 6);
});

test("refused storage is said in the game, which plays on and can still be backed up", async (t) => {
  const tab = await newTab(t, desktop, () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await tab.sees({ storage: /refuses/ });
  await tab.startWall();
  await tab.finishWall("won");
  assert.equal(await tab.gamesKept(), 1);
});

test("full storage is said in the game, and nothing is lost once there is room", async (t) => {
  const tab = await newTab(t, desktop, () => {
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      return window.isFull ? this.abort() : commit.call(this);
    };
  });
  await tab.saved();
  await tab.page.evaluate(() => (window.isFull = true));
  await tab.startWall();
  await tab.sees({ storage: /full/ });
  await tab.finishWall("won");
  await tab.page.evaluate(() => (window.isFull = false));
  await tab.sees({ storage: "" });
  await tab.reload();
  assert.equal(await tab.gamesKept(), 1);
});

test("a tab stores everything again after the site's data is cleared under it", async (t) => {
  const tab = await newTab(t, desktop);
  await tab.startWall();
  await tab.finishWall("won");
  await tab.saved();
  await tab.cdp.send("Storage.clearDataForOrigin", { origin: new URL(site.url).origin, storageTypes: "indexeddb" });
  await tab.startWall();
  await tab.saved();
  await tab.reload();
  await tab.sees({ ...resumed, storage: "" });
  assert.equal(await tab.gamesKept(), 1);
});

const cachedPaths = (tab) =>
  tab.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });

async function untilCached(tab, isDone) {
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  while (!isDone(await cachedPaths(tab))) await tab.look();
}

test("it can be installed, and then plays offline, in Chinese too", async (t) => {
  const { server, url } = await serve(join(build, "site"), 0);
  t.after(() => server.close());
  const player = await newPlayer(t, { ...phone, locale: "zh-CN" });
  const tab = await player.open(url);
  assert.deepEqual((await tab.cdp.send("Page.getAppManifest")).errors, []);
  await tab.startWall();
  await tab.saved();
  await untilCached(tab, (paths) => paths.some((path) => path.endsWith(".ttf")));
  server.close();
  server.closeAllConnections();
  const font = tab.page.waitForResponse(/\.ttf$/);
  await tab.reload();
  assert.ok((await font).ok());
  await tab.sees({ ...resumed, headline: /\p{Script=Han}/u });
});

test("an update leaves no old file and keeps the records, and English fetches no Chinese font", async (t) => {
  const folder = scratchFolder(t);
  cpSync(join(build, "site"), folder, { recursive: true });
  const { server, url } = await serve(folder, 0);
  t.after(() => server.close());
  server.on("request", (request) => assert.doesNotMatch(request.url, /\.(ttf|mo)/));
  const tab = await (await newPlayer(t, desktop)).open(url);
  await tab.startWall();
  await tab.saved();
  const old = readdirSync(folder).find((name) => name.startsWith("app-"));
  await untilCached(tab, (paths) => paths.includes(`/${old}/game.wasm`));

  renameSync(join(folder, old), join(folder, "app-next"));
  for (const file of ["index.html", "service-worker.js", "manifest.webmanifest"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "app-next").replace("index.html?", "index.html?next"));
  }
  await tab.reload();
  assert.match(await tab.page.getAttribute("body", "data-program"), /^app-next/);
  await untilCached(tab, (paths) => paths.includes("/app-next/game.wasm") && !paths.some((path) => path.includes(old)));
  await tab.sees(resumed);
});
