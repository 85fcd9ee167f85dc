// Opening pages in a test, and looking at them.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { cellPoint, launch } from "./browser.js";

/** @import { Page } from "playwright-core" */

/** A test fails if one of its pages throws, or asks for anything but itself. */
export function pageOpener() {
  const browser = launch();
  /** @type {string[]} */
  const troubles = [];
  after(async () => (await browser).close());
  afterEach(async () => {
    for (const context of (await browser).contexts()) await context.close();
    assert.deepEqual(troubles.splice(0), []);
  });
  /** @param {string} address */
  return async (address, options = {}) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await (await browser).newPage({ permissions, reducedMotion: "reduce", ...options });
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url()))
        troubles.push(request.url());
    });
    await page.goto(address);
    return page;
  };
}

/**
 * Waits for a pattern, in which a final number is the whole number.
 * @type {(page: Page, selector: string, text: string) => Promise<void>}
 */
export async function sees(page, selector, text) {
  const element = page.locator(selector);
  await element
    .filter({ hasText: new RegExp(`${text}(?!\\d)`) })
    .waitFor({ timeout: 20_000 })
    .catch(async () => {
      assert.fail(`${selector} reads "${await element.textContent()}", not "${text}"`);
    });
}

/**
 * Near the cell's corner, clear of what is drawn on it.
 * @type {(page: Page, cell: number[], size: number[]) => Promise<string>}
 */
export async function colourAt(page, [x, y], size) {
  const point = await cellPoint(page, [x - 0.42, y - 0.42], size);
  return page.locator("#board").evaluate((/** @type {HTMLCanvasElement} */ canvas, [left, top]) => {
    const box = canvas.getBoundingClientRect();
    return String(canvas.getContext("2d")?.getImageData(left - box.x, top - box.y, 1, 1).data);
  }, point);
}
