// Floor, walls and arrivals as an image with a pixel for each cell, which stays quick on any map.
import { penOf } from "./dom.js";
import { pixel } from "./palette.js";
import { latestOf, symbolAt, tickOfFrame } from "./scene.js";

/** @import { Area } from "./camera.js" */
/** @import { Scene, Schedule } from "./scene.js" */

const shades = 64;

/**
 * Cells that are reached up to the tick `last` get a shade: the final one at `last`, and the first one
 * `span` ticks earlier and before. Later ones get `later`.
 * @type {(scene: Scene, tick: number, overlay: string) => { ramp: Uint32Array, last: number, span: number, later: number }}
 */
function shading({ stage, story, arrivals }, tick, overlay) {
  /** @param {(share: number) => number} shade */
  const ramp = (shade) => Uint32Array.from({ length: shades }, (_, i) => shade(i / (shades - 1)));
  if (overlay === "heat" && arrivals) {
    const last = latestOf(arrivals);
    const heat = ramp((share) =>
      share < 0.5 ? pixel("early", "middle", 2 * share) : pixel("middle", "late", 2 * share - 1),
    );
    return { ramp: heat, last, span: Math.max(1, last - stage.depart), later: 0 };
  }
  const length = story ? tickOfFrame(story, story.frames - 1) - stage.depart : 0;
  const isFound = story?.status === "found";
  return {
    ramp: ramp((share) => pixel("reached", "frontier", isFound ? share : 0.45 + 0.55 * share)),
    last: overlay === "search" ? tick : -1,
    span: Math.max(2, Math.min(length, story?.frames ?? 0) / 12),
    // With no route, what could be reached is the answer, so it always shows.
    later: pixel(isFound ? "floor" : "reached"),
  };
}

/**
 * 0 for a cell that shows its arrival.
 * @type {(schedule: Schedule, tick: number, hasFigures: boolean) => number}
 */
function fixedPixel(schedule, tick, hasFigures) {
  const isShut = symbolAt(schedule, tick) === "*";
  if (schedule.fixture === "door") return hasFigures ? 0 : pixel("door", "floor", isShut ? 0 : 0.6);
  if (isShut) return pixel("wall");
  return schedule.fixture === "stair" && !hasFigures ? pixel("stair") : 0;
}

export class Ground {
  #canvas = document.createElement("canvas");
  #image = new ImageData(1, 1);
  /** @type {unknown[]} */
  #drawnFor = [];

  /** @type {(scene: Scene, area: Area, tick: number, overlay: string, hasFigures: boolean) => HTMLCanvasElement} */
  image(scene, area, tick, overlay, hasFigures) {
    const wanted = [scene, ...Object.values(area), tick, overlay, hasFigures, pixel("floor")];
    if (wanted.every((value, i) => value === this.#drawnFor[i])) return this.#canvas;
    this.#drawnFor = wanted;
    if (this.#image.width !== area.width || this.#image.height !== area.height) {
      this.#image = new ImageData((this.#canvas.width = area.width), (this.#canvas.height = area.height));
    }

    const { stage, cells, arrivals } = scene;
    const fixed = Uint32Array.from(stage.schedules, (schedule) => fixedPixel(schedule, tick, hasFigures));
    const { ramp, last, span, later } = shading(scene, tick, overlay);
    const floor = pixel("floor");
    const shadesPerTick = (shades - 1) / span;
    const pixels = new Uint32Array(this.#image.data.buffer);
    for (let row = 0, out = 0; row < area.height; ++row) {
      const first = (area.y + row) * stage.width + area.x;
      for (let i = first, end = first + area.width; i < end; ++i, ++out) {
        const arrival = arrivals ? arrivals[i] : -1;
        const own = fixed[cells[i]];
        if (own !== 0) pixels[out] = own;
        else if (arrival < 0) pixels[out] = floor;
        else if (arrival > last) pixels[out] = later;
        else pixels[out] = ramp[last - arrival >= span ? 0 : ((arrival - last + span) * shadesPerTick) | 0];
      }
    }
    penOf(this.#canvas).putImageData(this.#image, 0, 0);
    return this.#canvas;
  }
}
