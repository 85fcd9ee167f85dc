import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { cellPoint, playground, playgroundFile, root, tickpath } from "./browser.js";
import { colourAt, pageOpener, sees } from "./pages.js";
import { seededWorld } from "./worlds.js";

/** @import { Page } from "playwright-core" */

const open = pageOpener();
const sample = readFileSync(join(root, "examples/worlds/sample.txt"), "utf8");

/** @type {(text: string, verdict: string, options?: object) => Promise<Page>} */
async function openWith(text, verdict, options) {
  const page = await open(playground, options);
  await sees(page, "#headline", "Arrives");
  await page.fill("#text", text);
  await sees(page, "#headline", verdict);
  return page;
}

/** @type {(page: Page, text: string) => Promise<unknown>} */
const holdsText = (page, text) =>
  page.waitForFunction((wanted) => document.querySelector("textarea")?.value.includes(wanted), text);

/** @type {(page: Page, text: string) => Promise<void>} */
async function dropFile(page, text) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const data = new DataTransfer();
    data.items.add(new File([content], "dropped"));
    return data;
  }, text);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
}

test("the page is under 1.5 MB", () => assert.ok(statSync(playgroundFile).size < 1_500_000));

test("pasting the judge's sample gives 7", async () => {
  const page = await open(playground);
  await sees(page, "#headline", "Arrives");
  await page.evaluate((text) => navigator.clipboard.writeText(text), sample.replaceAll("\n", "\r\n"));
  await page.keyboard.press("Control+v");
  await sees(page, "#headline", "Arrives at tick 7");
});

test("painting changes the answer, and Undo changes it back", async () => {
  const page = await openWith(sample, "Arrives at tick 7");
  await page.mouse.click(...(await cellPoint(page, [2, 2], [5, 5])));
  await sees(page, "#headline", "Arrives at tick 8");
  await page.mouse.click(...(await cellPoint(page, [4, 3], [5, 5])));
  await sees(page, ".verdict", "No route9 cells can be reached");
  await page.click("#copy");
  await sees(page, "#notice", "copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, "5 5\n**..T\n**.*.\n..*..\n.*.**\nS....\n");
  await page.click("#undo");
  await page.keyboard.press("Control+z");
  await sees(page, "#headline", "Arrives at tick 7");
  await holdsText(page, sample);
});

test("a quick stroke leaves no gap, and the ends can be dragged", async () => {
  const page = await openWith("S....\n.....\n....T", "Arrives at tick 6");
  /** @type {(from: number[], to: number[]) => Promise<void>} */
  const drag = async (from, to) => {
    await page.mouse.move(...(await cellPoint(page, from, [5, 3])));
    await page.mouse.down();
    await page.mouse.move(...(await cellPoint(page, to, [5, 3])));
    await page.mouse.up();
  };
  await drag([2, 0], [2, 2]);
  await sees(page, "#headline", "No route");
  await drag([0, 0], [3, 0]);
  await sees(page, "#headline", "Arrives at tick 3");
  await holdsText(page, "..*S.\n..*..\n..*.T");
});

test("the keyboard paints stairs and doors and moves the target", async () => {
  const page = await openWith("S.....T", "Arrives at tick 6");
  await page.focus("#board");
  for (const key of "ArrowRight 2 Enter ArrowRight ArrowRight 3 Enter ArrowRight t".split(" ")) {
    await page.keyboard.press(key);
  }
  await holdsText(page, 'S|.AT..\n"""\n\n[legend]\nA = "..***"');
  await sees(page, "#headline", "Arrives at tick 6");
  await sees(page, "#particulars", "1 crossing, 3 waits");
});

test("a phone fits the page, and a tap paints", async () => {
  const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
  const page = await openWith("S...T", "Arrives at tick 4", phone);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.locator("#board").scrollIntoViewIfNeeded();
  await page.touchscreen.tap(...(await cellPoint(page, [2, 0], [5, 1])));
  await sees(page, "#headline", "No route");
});

test("a pinch zooms, and takes back what its first finger painted", async () => {
  const page = await openWith(`S${".".repeat(38)}T`, "Arrives at tick 39", { hasTouch: true });
  const [x, y] = await cellPoint(page, [20, 0], [40, 1]);
  const [farX] = await cellPoint(page, [30, 0], [40, 1]);
  const devTools = await page.context().newCDPSession(page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...shifts: number[]) => Promise<unknown>} */
  const touch = (type, ...shifts) =>
    devTools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: shifts.map((shift, id) => ({ x: x + shift, y, id })),
    });
  await touch("touchStart", -40);
  await sees(page, "#headline", "No route");
  await touch("touchStart", -40, 40);
  await touch("touchMove", -80, 80);
  await touch("touchEnd");
  await sees(page, "#headline", "Arrives at tick 39");
  await page.mouse.move(farX, y);
  await sees(page, "#pointed", "^25,0:");
});

test("the heat map colours a cell by its arrival", async () => {
  const page = await openWith("S...T\n.....", "Arrives at tick 4");
  await page.getByLabel("Heat map").check();
  await sees(page, "#latest", "5");
  assert.notEqual(await colourAt(page, [1, 1], [5, 2]), await colourAt(page, [3, 1], [5, 2]));
  assert.equal(await colourAt(page, [1, 1], [5, 2]), await colourAt(page, [2, 0], [5, 2]));
});

test("a shared link opens the same world and question", async () => {
  const text = `# 楼梯 </textarea><img src=x>\nmap = "S|.T"\n`;
  const page = await openWith(text, "Arrives at tick 3");
  await page.getByLabel("Depart at").fill("10");
  await page.click("#share");
  await sees(page, "#notice", "copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = await open(link);
  await sees(other, "#headline", "Arrives at tick 13");
  assert.equal(await other.inputValue("#text"), text);

  await other.goto(link.slice(0, -6));
  await sees(other, "#notice", "cut short");
  await other.goto(`${playground}#world=${deflateSync(" ".repeat(17 << 20)).toString("base64url")}`);
  await sees(other, "#notice", "limit of 16 MB");
});

test("a mistake shows as text beside its line, and what was typed stays", async () => {
  const page = await openWith(sample, "Arrives at tick 7");
  const typed = 'map = "S.T"\n\n"<img src=x>" = 1\n';
  await page.fill("#text", typed);
  await sees(page, "#fault", "Line 3");
  await sees(page, "#fault", "<img src=x>");
  const [box, band] = await Promise.all(
    ["#text", "#faulty-line"].map((id) => page.locator(id).boundingBox()),
  );
  assert.ok(box && band && Math.floor((band.y - box.y) / band.height) === 2);
  await page.mouse.click(...(await cellPoint(page, [2, 2], [5, 5])));
  await page.click("#copy");
  await sees(page, "#notice", "copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), typed);
});

test("a dropped map gets ends, a dropped scenario moves them, and a huge map is refused", async () => {
  const page = await open(playground);
  await dropFile(page, "type octile\nheight 2\nwidth 4\nmap\n....\n@@@.\n");
  await sees(page, "#headline", "Arrives at tick 4");
  await dropFile(page, "version 1\n0\tsome.map\t4\t2\t1\t0\t3\t0\t2\n");
  await sees(page, "#headline", "Arrives at tick 2");
  await dropFile(page, `type octile\nheight 2049\nwidth 2048\nmap\n${`${".".repeat(2048)}\n`.repeat(2049)}`);
  await sees(page, "#fault", "limit of 4194304");
});

test("a long search leaves the page alive, and gives way to the next", async () => {
  const page = await openWith(sample, "Arrives at tick 7");
  await page.getByLabel("Horizon").fill("2000000000");
  // A row of doors that each open for one tick in a prime number of them.
  const loops = [11, 13, 17, 19, 23, 29, 31, 37, 41].map((n, i) => `${"ABCDEFGHI"[i]} = ".*{${n - 1}}"`);
  await page.fill("#text", ['map = "SABCDEFGHIT"', "[legend]", ...loops].join("\n"));
  await sees(page, "#headline", "Searching");
  await Promise.all([page.waitForEvent("worker"), page.fill("#text", "S.T")]);
  await sees(page, "#headline", "Arrives at tick 2");
});

test("every example has a route", async () => {
  const page = await open(playground);
  await sees(page, "#headline", "Arrives");
  const names = await page.locator("#examples option:not([hidden])").allTextContents();
  assert.ok(names.length > 5);
  for (const name of names) {
    await page.fill("#text", "S*T");
    await sees(page, "#headline", "No route");
    await page.selectOption("#examples", name);
    await sees(page, "#headline", "Arrives");
  }
});

test("seeded worlds give the same answers as the command", async () => {
  const page = await open(playground);
  const verdicts = new Set();
  for (let seed = 1; seed <= 60; ++seed) {
    const text = seededWorld(seed, 4 + (seed % 7) * 6, seed % 3);
    const [headline, particulars] =
      tickpath(["show", "-", "--svg", "-"], text)
        .match(/<title>(.*?): (.*)</)
        ?.slice(1) ?? [];
    await dropFile(page, text);
    await sees(page, ".verdict", `^${headline}${particulars}$`);
    verdicts.add(headline);
  }
  assert.ok(verdicts.has("No route") && verdicts.size > 15);
});
