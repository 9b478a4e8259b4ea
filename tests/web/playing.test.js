import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { desktop, phone, renderers, sleep, wall } from "./rig.js";
import { newTab } from "./site.js";

for (const [name, device] of Object.entries({ mouse: desktop, finger: phone })) {
  test(`a ${name} asks for a hint, wins and loses`, async (t) => {
    const tab = await newTab(t, device, renderers.WebGL);
    await tab.startWall();
    const { headline, banner } = await tab.look();
    await tab.press("Hint");
    await tab.sees((seen) => seen.progress < 0 && seen.headline + seen.banner !== headline + banner);
    await tab.finishWall("won");
    await tab.startWall();
    await tab.finishWall("lost");
  });
}

test("a phone's first screen is already laid out for a finger", async (t) => {
  const tab = await newTab(t, phone);
  const before = await tab.look();
  await tab.play([4, 4]);
  const after = await tab.sees((seen) => seen.open > 0);
  assert.deepEqual(after.board, before.board);
});

test("the right button and the game's keys are not the browser's, but Ctrl+R is", async (t) => {
  const tab = await newTab(t, desktop);
  await tab.startWall();
  await tab.page.evaluate(() => {
    window.left = [];
    for (const type of ["contextmenu", "keydown"]) {
      addEventListener(type, (event) => event.defaultPrevented || window.left.push(event.key ?? type));
    }
  });
  const { x, y } = await tab.placeOf(wall.mine);
  await tab.page.mouse.click(x, y, { button: "right" });
  await tab.sees({ flags: 1 });
  await tab.keys("F1", "F3", "F5", "Tab", "Backspace", "Escape", "Control+s", "Control+r");
  assert.deepEqual(await tab.page.evaluate(() => window.left), ["r"]);
});

test("a long press flags, and a drag, a pinch or a touch that the system takes plays no move", async (t) => {
  const tab = await newTab(t, phone);
  await tab.startWall();
  const place = await tab.placeOf(wall.mine);
  await tab.fingers("touchStart", place);
  await tab.sees({ flags: 1 });
  await tab.fingers("touchEnd");

  await tab.fingers("touchStart", await tab.placeOf(wall.right));
  await tab.fingers("touchCancel");

  const before = (await tab.look()).board;
  const apart = (gap) => [-gap, gap].map((by) => ({ x: place.x + 60 + by, y: place.y }));
  await tab.fingers("touchStart", ...apart(20));
  for (const gap of [30, 45, 60]) await tab.fingers("touchMove", ...apart(gap));
  await tab.fingers("touchEnd");
  const zoomed = (await tab.sees((seen) => seen.board.width > before.width * 1.5)).board;

  await tab.fingers("touchStart", place);
  for (const by of [20, 40, 60]) await tab.fingers("touchMove", { x: place.x + by, y: place.y });
  await tab.fingers("touchEnd");
  await tab.sees((seen) => seen.board.x > zoomed.x + 20);
  await tab.sees({ status: "playing", open: wall.cellsOnLeft, flags: 1 });
});

test("a phone's keyboard comes up for a field, and types into it", async (t) => {
  const tab = await newTab(t, phone);
  await tab.keys("F4");
  await tab.press("Width");
  await tab.page.waitForFunction(() => document.activeElement.tagName === "INPUT");
  await tab.page.keyboard.insertText("11");
  await tab.keys("Enter");
  await tab.sees((seen) => seen.board.columns === 11 || seen.board.rows === 11);
  await tab.page.waitForFunction(() => document.activeElement.tagName !== "INPUT");
});

test("hiding the tab pauses the game", async (t) => {
  const tab = await newTab(t, desktop);
  await tab.startWall();
  // Under automation, Chromium counts every tab as visible.
  for (const hidden of [true, false]) {
    await tab.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
  await tab.sees({ isPaused: true });
});

test("fullscreen follows the key, and the browser's own way out", async (t) => {
  const tab = await newTab(t, desktop);
  const enter = async () => {
    await tab.keys("F11");
    await tab.page.waitForFunction(() => document.fullscreenElement);
    await tab.look();
  };
  await enter();
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.look();
  await enter();
  await tab.keys("F11");
  await tab.page.waitForFunction(() => !document.fullscreenElement);
});

test("WebGL and drawing by hand fill the page with the same picture, pixel for pixel of the display", async (t) => {
  const device = { viewport: { width: 800, height: 600 }, deviceScaleFactor: 1.5 };
  const pictures = [];
  for (const prepare of Object.values(renderers)) {
    const tab = await newTab(t, device, prepare);
    await tab.page.setViewportSize({ width: 700, height: 540 });
    await sleep(100);
    await tab.look();
    const size = await tab.page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);
    assert.deepEqual(size, [1050, 810]);
    assert.equal(await tab.page.$eval("canvas", (canvas) => !canvas.getContext("2d")), prepare === renderers.WebGL);
    pictures.push(PNG.sync.read(await tab.page.screenshot()).data);
  }
  const differing = pictures[0].filter((value, index) => Math.abs(value - pictures[1][index]) > 32).length;
  assert.ok(new Set(pictures[0]).size > 100, "the page is blank");
  assert.ok(differing < pictures[0].length / 500, `${differing} values differ`);
});

test("long work shows progress and can be cancelled", async (t) => {
  const tab = await newTab(t, desktop);
  await tab.chooseNoGuess(1500);
  await tab.cdp.send("Emulation.setCPUThrottlingRate", { rate: 10 }); // So that the work outlasts the press.
  await tab.keys("e");
  const { progress } = await tab.sees((seen) => seen.progress > 0);
  assert.ok(progress < 1);
  await tab.press("Cancel");
  await tab.sees({ status: "ready", progress: -1 });
});

test("a browser that cannot pause work still plays, on boards up to 100×100", async (t) => {
  const tab = await newTab(t, desktop, () => {
    delete WebAssembly.Suspending;
    delete WebAssembly.promising;
  });
  await tab.chooseNoGuess(2000);
  await tab.keys("e");
  await tab.sees((seen) => seen.status === "playing" && seen.board.columns === 100 && seen.board.rows === 100);
});
