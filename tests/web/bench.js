// The site against its targets. Run it through bench.sh.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Tab, build, desktop, launch, phone, renderers, serve, sleep } from "./rig.js";

const { server, url } = await serve(build, 0);
const browser = await launch();

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function report(what, value, unit, target) {
  const verdict = target === undefined ? "" : `target ${target}: ${value <= target ? "met" : "MISSED"}`;
  console.log(what.padEnd(66), `${+value.toPrecision(3)} ${unit}`.padStart(10), " ", verdict);
}

// With a new profile, and the CPU slowed once the page has loaded.
async function withTab(device, use, { prepare, slowdown = 1 } = {}) {
  const context = await browser.newContext(device);
  if (prepare) await context.addInitScript(prepare);
  const tab = await Tab.open(context, `${url}site/`);
  await tab.cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  await tab.cdp.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const result = await use(tab);
  await context.close();
  return result;
}

// The main thread's CPU milliseconds so far.
async function busyMs(tab) {
  const { metrics } = await tab.cdp.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
}

// 100×100 in MBF, with about one mine to nine cells and none near the middle.
const mines = Array.from({ length: 10_000 }, (_, cell) => [cell % 100, Math.floor(cell / 100)]).filter(
  ([x, y]) => (x * x * 7 + y * y * 13 + x * y) % 83 < 9 && Math.hypot(x - 50, y - 50) > 3,
);
const largeBoard = [100, 100, mines.length >> 8, mines.length & 255, ...mines.flat()];

const topics = {
  async size() {
    const paths = new Set();
    const note = (request) => paths.add(request.url.replace(/\/$/, "/index.html").replace(/\?.*/, ""));
    server.on("request", note);
    await withTab(desktop, (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller));
    server.off("request", note);
    const bytes = [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(build, path))).length, 0);
    report("all that a first visit in English fetches, gzipped", bytes / 1e6, "MB", 1);
  },

  async launch() {
    const firstFrame = (tab) => tab.page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime);
    const both = async (tab) => {
      const first = await firstFrame(tab);
      await sleep(500);
      await tab.reload();
      return [first, await firstFrame(tab)];
    };
    for (const [renderer, prepare] of Object.entries(renderers)) {
      const visits = [];
      for (let round = 0; round < 5; ++round) visits.push(await withTab(desktop, both, { prepare }));
      report(`first frame of a first visit, ${renderer}`, median(visits.map(([first]) => first)), "ms", 300);
      report(`first frame of a later visit, ${renderer}`, median(visits.map(([, later]) => later)), "ms", 300);
    }
  },

  async tap() {
    const play = async (tab) => {
      await tab.page.evaluate(async () => {
        const { describe } = await import(document.querySelector("script[type=module]").src);
        const state = () => describe().match(/^game.*/m)[0];
        window.taps = [];
        let before, start;
        addEventListener("touchstart", () => (before = state()), true);
        addEventListener("touchend", () => (start = performance.now()), true);
        addEventListener("touchend", () => {
          const ms = performance.now() - start;
          requestAnimationFrame(() => window.taps.push({ ms, isLate: state() === before }));
        });
      });
      for (let round = 0; round < 10; ++round) {
        await tab.keys("F2");
        await sleep(300);
        await tab.play([8, 8]);
        await tab.sees({ status: "playing" });
        await sleep(600);
      }
      return tab.page.evaluate(() => window.taps);
    };
    for (const [renderer, prepare] of Object.entries(renderers)) {
      const taps = await withTab(phone, play, { prepare, slowdown: 4 });
      report(`first taps not in the next frame, CPU ÷4, ${renderer}`, taps.filter((tap) => tap.isLate).length, "", 0);
      report("  time to play and draw one", median(taps.map((tap) => tap.ms)), "ms");
    }
  },

  async pan() {
    const pan = async (tab) => {
      await tab.drop({ name: "large.mbf", bytes: largeBoard });
      await tab.sees((seen) => seen.board.columns === 100);
      await tab.keys("e");
      await tab.sees({ status: "playing" });
      await sleep(2000);
      return tab.page.evaluate(async (frames) => {
        const canvas = document.querySelector("canvas");
        const send = (type, step) => {
          const place = { clientX: 180 + 100 * Math.sin(step / 15), clientY: 250 + 100 * Math.cos(step / 15) };
          canvas.dispatchEvent(new TouchEvent(type, { changedTouches: [new Touch({ identifier: 1, target: canvas, ...place })] }));
        };
        const start = performance.now();
        const drawing = [];
        send("touchstart", 0);
        for (let frame = 1; frame <= frames; ++frame) {
          // The game's own callback runs between these two.
          let before;
          requestAnimationFrame(() => (before = performance.now()));
          send("touchmove", frame);
          await new Promise(requestAnimationFrame);
          drawing.push(performance.now() - before);
        }
        return [(performance.now() - start) / frames, drawing];
      }, 120);
    };
    for (const [renderer, prepare] of Object.entries(renderers)) {
      const [interval, drawing] = await withTab(phone, pan, { prepare, slowdown: 4 });
      report(`time between frames while panning, CPU ÷4, ${renderer}`, interval, "ms", 17);
      report("  of which the game's own work", median(drawing), "ms");
    }
  },

  async idle() {
    await withTab(desktop, async (tab) => {
      await tab.startWall();
      await tab.finishWall("won");
      await sleep(6000);
      const before = await busyMs(tab);
      await sleep(5000);
      report("busy in five idle seconds, with the cost of asking", (await busyMs(tab)) - before, "ms", 2);
    });
  },

  async freeze() {
    const steps = {
      "dealing no-guess": (tab) => tab.keys("e").then(() => tab.sees({ status: "playing" }, 300_000)),
      "a hint": (tab) => tab.keys("h"),
      "the odds": (tab) => tab.keys("o"),
    };
    const cannotPause = () => delete WebAssembly.promising && delete WebAssembly.Suspending;
    for (const [board, prepare] of [["1500×1500"], ["100×100, work cannot pause", cannotPause]]) {
      const work = async (tab) => {
        await tab.chooseNoGuess(2000);
        await tab.page.evaluate(() => {
          let last = performance.now();
          setInterval(() => (window.longest = Math.max(window.longest, -last + (last = performance.now()))), 1);
        });
        for (const [name, step] of Object.entries(steps)) {
          await tab.page.evaluate(() => (window.longest = 0));
          await step(tab);
          await sleep(1000);
          await tab.sees({ progress: -1 }, 300_000);
          await tab.saved();
          report(`longest freeze: ${name}, ${board}`, await tab.page.evaluate(() => window.longest), "ms", 100);
        }
      };
      await withTab(desktop, work, { prepare });
    }
  },

  async solver() {
    const native = execFileSync(join(build, "native/solver_timing")).toString().trim().split("\n");
    const page = await browser.newPage();
    await page.goto(`${url}site/licences.txt`);
    await page.addScriptTag({ url: `${url}solver_timing.js` });
    const web = await page.evaluate(async () => {
      const lines = [];
      await Module({ print: (line) => lines.push(line) });
      return lines;
    });
    native.forEach((line, index) => {
      const [[name, nativeMs, expected], [, webMs, result]] = [line.split("\t"), web[index].split("\t")];
      if (result !== expected) throw new Error(`${name}: ${result} in the browser, but ${expected} natively`);
      report(`${name}, against ${Math.round(nativeMs)} ms natively`, webMs / nativeMs, "×", 2);
    });
  },
};

try {
  for (const topic of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(topics)) {
    if (!topics[topic]) throw new Error(`The topics are ${Object.keys(topics).join(", ")}.`);
    await topics[topic]();
  }
} finally {
  await browser.close();
  server.close();
}
