// Chromium, the built site on a plain host, and a player's hands and eyes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { serve } from "../../packaging/web/serve.mjs";

export { serve, sleep };
export const build = process.env.MINESWEEPER_WEB_BUILD ?? join(import.meta.dirname, "../../build-web");
export const desktop = { viewport: { width: 1000, height: 700 } };
export const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

// To run before the page's scripts.
export const renderers = {
  // The page would not take one that it knew to be emulated.
  WebGL: () => {
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
    };
  },
  software: () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl" ? null : getContext.call(this, kind, options);
    };
  },
};

export function launch(options = {}) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-quic", "--enable-unsafe-swiftshader"],
    ...options,
  });
}

export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "minesweeper-web-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function query(file, sql) {
  using database = new DatabaseSync(file, { readOnly: true });
  return database.prepare(sql).all().map((row) => ({ ...row }));
}

// 9×9, with a wall of mines down the middle and one more in the last corner. One click opens each side.
export const wall = {
  name: "wall.mbf",
  bytes: [9, 9, 0, 10, ...Array.from({ length: 9 }, (_, y) => [4, y]).flat(), 8, 8],
  left: [0, 0],
  right: [8, 0],
  mine: [4, 4],
  cellsOnLeft: 36,
};

export class Tab {
  static async open(context, url) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.errors = [];
    tab.page.on("pageerror", (error) => tab.errors.push(error.stack || `${error}`));
    tab.page.on("filechooser", () => {}); // Listening starts too late if it waits until a picker is due.
    tab.cdp = await context.newCDPSession(tab.page);
    await tab.page.goto(url);
    await tab.started();
    return tab;
  }

  async started() {
    await this.page.waitForSelector("#loading", { state: "detached" });
    this.hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  // What is on screen after the next frame, in points.
  async look() {
    const [text, ratio] = await this.page.evaluate(async () => {
      const { describe } = await import(document.querySelector("script[type=module]").src);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return [describe(), devicePixelRatio];
    });
    assert.deepEqual(this.errors, []);
    const lines = text.split("\n").map((line) => line.split("\t"));
    const fact = (name) => lines.find((line) => line[0] === name).slice(1);
    const area = ([x, y, width, height]) => ({ x: x / ratio, y: y / ratio, width: width / ratio, height: height / ratio });
    const [status, open, flags, isPaused] = fact("game");
    const [headline, banner, progress] = fact("banner");
    return {
      board: { ...area(fact("board")), columns: +fact("board")[4], rows: +fact("board")[5], isTurned: fact("board")[6] === "true" },
      status: ["ready", "playing", "won", "lost"][status],
      open: +open,
      flags: +flags,
      isPaused: isPaused === "true",
      headline,
      banner,
      progress: +progress,
      storage: fact("storage")[0],
      controls: new Map(lines.filter((line) => line[0] === "control").map((line) => [line[1], area(line.slice(2))])),
    };
  }

  // `wanted` is a test of look(), or some of its facts.
  async sees(wanted, patienceMs = 30_000) {
    const matches = ([key, value], seen) => (value instanceof RegExp ? value.test(seen[key]) : seen[key] === value);
    const isMet = typeof wanted === "function" ? wanted : (seen) => Object.entries(wanted).every((fact) => matches(fact, seen));
    for (const end = Date.now() + patienceMs; ; await sleep(20)) {
      const seen = await this.look();
      if (isMet(seen)) return seen;
      const told = JSON.stringify({ ...seen, controls: [...seen.controls.keys()] });
      assert.ok(Date.now() < end, `wanted ${typeof wanted === "function" ? wanted : Object.entries(wanted)}, saw ${told}`);
    }
  }

  async placeOf([x, y]) {
    const { board } = await this.look();
    const [across, down] = [(x + 0.5) / board.columns, (y + 0.5) / board.rows];
    const [right, below] = board.isTurned ? [1 - down, across] : [across, down];
    return { x: board.x + right * board.width, y: board.y + below * board.height };
  }

  point({ x, y }) {
    return this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  async play(cell) {
    await this.point(await this.placeOf(cell));
  }

  async press(label) {
    const { controls } = await this.sees((seen) => seen.controls.get(label)?.height > 0);
    const { x, y, width, height } = controls.get(label);
    await this.point({ x: x + width / 2, y: y + height / 2 });
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async fill(label, text) {
    await this.press(label);
    await this.page.waitForFunction(() => document.activeElement.tagName === "INPUT");
    await this.keys("Control+a");
    await this.page.keyboard.type(text);
    await this.keys("Enter");
  }

  async chooseNoGuess(side) {
    await this.press("No-guess");
    await this.keys("F4");
    await this.fill("Width", `${side}`);
    await this.fill("Height", `${side}`);
    await this.press("Close panel");
  }

  fingers(type, ...places) {
    return this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints: places.map((place, id) => ({ ...place, id })) });
  }

  drop({ name, bytes }) {
    return this.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...bytes]],
    );
  }

  async startWall() {
    await this.drop(wall);
    await this.sees((seen) => seen.board.columns === 9 && seen.open === 0);
    await this.play(wall.left);
    await this.sees({ status: "playing", open: wall.cellsOnLeft });
  }

  async finishWall(status) {
    await this.play(status === "won" ? wall.right : wall.mine);
    await this.sees({ status });
  }

  // Until no job is using the data folder.
  async saved() {
    await this.look();
    await this.page.evaluate(async () => {
      const isBusy = ({ held, pending }) => [...held, ...pending].some(({ name }) => name === "minesweeper folder");
      for (let calm = 0; calm < 3; calm = isBusy(await navigator.locks.query()) ? 0 : calm + 1) {
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    });
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), path: await download.path() };
  }

  async pick(action, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), action()]);
    await chooser.setFiles(file);
  }

  async openBackupPage() {
    await this.keys("F5");
    await this.press("Your data");
  }

  async backUp() {
    await this.openBackupPage();
    return this.download(() => this.press("Back up…"));
  }

  async gamesKept() {
    return query((await this.backUp()).path, "SELECT count(*) AS games FROM games")[0].games;
  }
}
