// One moment of a scene, drawn on a canvas.
import { Camera } from "./camera.js";
import { penOf } from "./dom.js";
import { drawText, figures, strokeWith } from "./figures.js";
import { Ground } from "./ground.js";
import {
  cellsOf,
  clamp,
  cornerBefore,
  cornersOf,
  isSameCell,
  patrolAt,
  placeAt,
  scheduleOf,
  symbolAt,
} from "./scene.js";

/** @import { Pen } from "./figures.js" */
/** @import { Cell, Corner, Moment, Scene, Schedule } from "./scene.js" */

// In CSS pixels.
const leastCellForFigures = 10;
const leastCellForNumbers = 26;
const leastLabel = 40;
export const leastMarker = 24;
const mostLabelledTicks = 150;

/**
 * How far a change that fills this part of the tick has got. Doors open before anyone steps in, and
 * stairs turn and doors shut once everyone has moved.
 * @type {(moment: Moment, begin: number, end: number) => number}
 */
const beat = ({ part }, begin, end) => clamp((part - begin) / (end - begin), 0, 1);

/** @type {(pen: Pen, schedule: Schedule, moment: Moment) => void} */
function drawFixture(pen, schedule, moment) {
  const now = symbolAt(schedule, moment.tick);
  const next = symbolAt(schedule, moment.tick + 1);
  const settled = now === next ? 0 : beat(moment, 0.7, 1);
  if (schedule.fixture === "door") {
    figures.door(pen, now === "." ? settled : 1 - (now === next ? 0 : beat(moment, 0, 0.3)));
  } else if (now !== "*") {
    figures.stair(pen, Number(now === "-") + (next === "*" ? 0 : settled));
  }
}

export class Board {
  overlay = "search";
  /** @type {Cell | undefined} */
  cursor;
  #canvas;
  #pen;
  #ground = new Ground();
  // The camera's, for the frame that is being drawn.
  #scale = 1;
  #origin = [0, 0];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = penOf(canvas);
    this.camera = new Camera(canvas);
  }

  /**
   * `time` is the moment as those who walk see it.
   * @type {(scene: Scene, moment: Moment, time: number) => void}
   */
  draw(scene, moment, time) {
    const { stage, story } = scene;
    this.#pen.resetTransform();
    this.#pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    if (scene.cells.length === 0) return;
    this.#scale = this.camera.scale;
    this.#origin = this.camera.origin;

    this.#drawMap(scene, moment);
    const route = story ? cornersOf(story.route) : [];
    if (route.length > 0) this.#drawRoute(route, time);
    if (this.#cellSize >= leastCellForNumbers) {
      if (this.overlay === "heat") this.#drawArrivals(scene, route);
      else if (route.length > 0) this.#drawLabels(route, time);
    }
    for (const cell of stage.starts) figures.start(this.#at(cell, leastMarker));
    for (const cell of stage.targets) figures.target(this.#at(cell, leastMarker));
    for (const patrol of stage.patrols) {
      const place = patrolAt(patrol, time);
      if (place) figures.patrol(this.#at(place, 9));
    }
    // Past the arrival, as when it only gets nearest, nothing says that the cell is still free.
    const arrival = route.at(-1)?.[2] ?? -1;
    if (moment.tick <= arrival) {
      const waits =
        moment.tick < arrival && isSameCell(placeAt(route, moment.tick), placeAt(route, moment.tick + 1));
      const rests = time === stage.depart || time >= arrival;
      // At either end it is a ring, so that the letter shows.
      if (rests && !waits) figures.ring(this.#at(placeAt(route, time), leastMarker));
      else figures.traveller(this.#at(placeAt(route, time), leastMarker), waits);
    }
    if (this.cursor) figures.cursor(this.#at(this.cursor, 12));
  }

  get #cellSize() {
    return this.#scale / devicePixelRatio;
  }

  /**
   * The pen, with its unit square on a cell, and no smaller than `least` CSS pixels.
   * @param {Cell} cell
   */
  #at([x, y], least = 0) {
    const size = Math.max(this.#scale, least * devicePixelRatio);
    const [left, top] = this.#origin;
    this.#pen.setTransform(size, 0, 0, size, left + (x + 0.5) * this.#scale, top + (y + 0.5) * this.#scale);
    return this.#pen;
  }

  /** @param {(cell: Cell) => void} visit */
  #forEachVisible(visit) {
    const area = this.camera.visibleCells;
    for (let y = area.y; y < area.y + area.height; ++y) {
      for (let x = area.x; x < area.x + area.width; ++x) visit([x, y]);
    }
  }

  /** @type {(scene: Scene, moment: Moment) => void} */
  #drawMap(scene, moment) {
    const hasFigures = this.#cellSize >= leastCellForFigures;
    const area = this.camera.visibleCells;
    const pen = this.#at([-0.5, -0.5]);
    pen.beginPath();
    pen.roundRect(0, 0, scene.stage.width, scene.stage.height, 3 / this.#cellSize);
    strokeWith(pen, "wall", 6 / this.#cellSize);
    pen.imageSmoothingEnabled = this.#scale < 1.5;
    const image = this.#ground.image(scene, area, moment.tick, this.overlay, hasFigures);
    pen.drawImage(image, area.x, area.y, area.width, area.height);
    if (!hasFigures) return;

    // In the walls' own colour, so that it does not show on them.
    pen.fillStyle = pen.strokeStyle;
    pen.globalAlpha = 0.16;
    const hair = 1 / this.#scale;
    for (let x = 1; x < area.width; ++x) pen.fillRect(area.x + x, area.y, hair, area.height);
    for (let y = 1; y < area.height; ++y) pen.fillRect(area.x, area.y + y, area.width, hair);
    pen.globalAlpha = 1;
    this.#forEachVisible((cell) => {
      const schedule = scheduleOf(scene, cell);
      if (["door", "stair"].includes(schedule.fixture)) drawFixture(this.#at(cell), schedule, moment);
    });
  }

  /** @type {(route: Corner[], time: number) => void} */
  #drawRoute(route, time) {
    const pen = this.#at([0, 0]);
    const width = Math.max(0.13, clamp(1.5 * this.#cellSize, 2.5, 3) / this.#cellSize);
    /** @param {number} until */
    const trace = (until) => {
      pen.beginPath();
      for (let i = 0, last = cornerBefore(route, until); i <= last; ++i) pen.lineTo(route[i][0], route[i][1]);
      pen.lineTo(...placeAt(route, until));
    };
    trace(Infinity);
    if (this.overlay === "heat") strokeWith(pen, "floor", 1.7 * width);
    if (time < route[route.length - 1][2]) {
      pen.globalAlpha = 0.6;
      strokeWith(pen, "route", 0.7 * width);
      pen.globalAlpha = 1;
    }
    trace(time);
    strokeWith(pen, "route", width);
  }

  /** @type {(scene: Scene, route: Corner[]) => void} */
  #drawArrivals(scene, route) {
    const { stage, arrivals } = scene;
    const onRoute = cellsOf(route);
    this.#forEachVisible((cell) => {
      const text = String(arrivals?.[cell[1] * stage.width + cell[0]] ?? -1);
      if (text === "-1") return;
      if (onRoute.has(String(cell)) || scheduleOf(scene, cell).fixture === "door")
        figures.label(this.#at(cell, leastLabel), text);
      else drawText(this.#at(cell), text, "ink", Math.min(32, 130 / text.length), 400);
    });
  }

  /**
   * The ticks spent on each cell, at the first stay there, but for the one under the traveller.
   * @param {Corner[]} route
   * @param {number} time
   */
  #drawLabels(route, time) {
    const [depart, arrival] = [route[0][2], route[route.length - 1][2]];
    if (arrival - depart > mostLabelledTicks) return;
    const taken = new Set([depart, time, arrival].map((tick) => String(placeAt(route, tick))));
    for (let tick = depart; tick < arrival; ++tick) {
      const cell = placeAt(route, tick);
      if (taken.has(String(cell))) continue;
      taken.add(String(cell));
      const first = tick;
      while (isSameCell(placeAt(route, tick + 1), cell)) ++tick;
      const text = tick === first ? `${first}` : `${first}-${tick}`;
      if (text.length <= 5) figures.label(this.#at(cell, leastLabel), text);
    }
  }
}
