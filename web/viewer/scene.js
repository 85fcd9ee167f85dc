// What src/render/scene_data.cpp writes, and how to look a tick up in it. Nothing here searches.

/**
 * @typedef {[x: number, y: number]} Cell
 * @typedef {[x: number, y: number, tick: number]} Corner
 * @typedef {[dx: number, dy: number, ticks: number]} Leg The first one of a list leads from 0,0 at tick 0.
 *
 * @typedef {object} Schedule
 * @property {"floor" | "wall" | "stair" | "door"} fixture
 * @property {number} once
 * @property {number} loop
 * @property {string} symbols One for each run.
 * @property {number[]} firsts The tick at which each run begins.
 *
 * @typedef {{ legs: Leg[], period: number, offset: number, vanishes: boolean }} Patrol
 *
 * @typedef {object} Stage
 * @property {number} width
 * @property {number} height
 * @property {number} depart
 * @property {Cell[]} starts
 * @property {Cell[]} targets
 * @property {Schedule[]} schedules
 * @property {Patrol[]} patrols
 *
 * @typedef {object} Story
 * @property {string} status
 * @property {string} headline
 * @property {string} particulars
 * @property {Leg[]} route Empty if there is none.
 * @property {string[]} phrases
 * @property {number[]} captions The phrase from each corner on; with no route, before and at the end.
 * @property {number} frames
 * @property {[frame: number, tick: number][]} shots From each, the frames are one tick apart.
 * @property {number} framesPerMinute
 *
 * @typedef {object} Scene
 * @property {Stage} stage
 * @property {Int32Array} cells Row by row, the number of each cell's schedule.
 * @property {Story} [story]
 * @property {Int32Array} [arrivals] Row by row, negative where a cell is not reached.
 *
 * @typedef {{ tick: number, part: number }} Moment A tick, and from 0 to 1 how far on towards the next.
 */

/**
 * The last index that passes, or 0, where all that pass come first.
 * @param {number} length
 * @param {(index: number) => boolean} passes
 */
function lastPassing(length, passes) {
  let low = 0;
  for (let high = length; high - low > 1;) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * Remembers the result for each object, for as long as that lives.
 * @template {object} Key
 * @template Result
 * @param {(key: Key) => Result} compute
 * @returns {(key: Key) => Result}
 */
function remembered(compute) {
  const results = new WeakMap();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key);
  };
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(a: Cell | Corner, b: Cell | Corner) => boolean} */
export const isSameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(stage: Stage, cell: Cell) => boolean} */
export const isInside = ({ width, height }, [x, y]) => x >= 0 && x < width && y >= 0 && y < height;

/** @type {(scene: Scene, cell: Cell) => Schedule} */
export const scheduleOf = ({ stage, cells }, [x, y]) => stage.schedules[cells[y * stage.width + x]];

/** @type {(schedule: Schedule, tick: number) => string} */
export function symbolAt({ once, loop, symbols, firsts }, tick) {
  const within = tick < once ? tick : once + ((tick - once) % loop);
  return symbols[lastPassing(firsts.length, (run) => firsts[run] <= within)];
}

export const cornersOf = remembered((/** @type {Leg[]} */ legs) => {
  let [x, y, tick] = [0, 0, 0];
  return legs.map((leg) => /** @type {Corner} */ ([(x += leg[0]), (y += leg[1]), (tick += leg[2])]));
});

export const latestOf = remembered((/** @type {Int32Array} */ arrivals) =>
  arrivals.reduce((latest, tick) => Math.max(latest, tick), -1),
);

/** @type {(corners: Corner[], time: number) => number} */
export const cornerBefore = (corners, time) => lastPassing(corners.length, (i) => corners[i][2] <= time);

/**
 * Between cells for a time between ticks.
 * @type {(corners: Corner[], time: number) => Cell}
 */
export function placeAt(corners, time) {
  const index = cornerBefore(corners, time);
  const [x, y, tick] = corners[index];
  const next = corners[index + 1];
  if (!next || time <= tick) return [x, y];
  /** @type {(from: number, to: number) => number} */
  const between = (from, to) => from + ((to - from) / (next[2] - tick)) * (time - tick);
  return [between(x, next[0]), between(y, next[1])];
}

/** Each cell that a walk stands on, as "x,y". */
export const cellsOf = remembered((/** @type {Corner[]} */ corners) => {
  const cells = new Set(corners.map(([x, y]) => `${x},${y}`));
  for (let i = 1; i < corners.length; ++i) {
    if (isSameCell(corners[i - 1], corners[i])) continue;
    for (let tick = corners[i - 1][2] + 1; tick < corners[i][2]; ++tick)
      cells.add(String(placeAt(corners, tick)));
  }
  return cells;
});

/** @type {(patrol: Patrol, time: number) => Cell | undefined} */
export function patrolAt({ legs, period, offset, vanishes }, time) {
  const corners = cornersOf(legs);
  const own = period > 0 ? (time + offset) % period : time + offset;
  const isGone = own < corners[0][2] || (vanishes && own >= corners[corners.length - 1][2] + 1);
  return isGone ? undefined : placeAt(corners, own);
}

/** @type {(story: Story, frame: number) => number} */
export function tickOfFrame({ shots }, frame) {
  const [first, tick] = shots[lastPassing(shots.length, (i) => shots[i][0] <= frame)];
  return tick + frame - first;
}

/** @type {(story: Story, tick: number) => number} */
export function frameOfTick(story, tick) {
  return lastPassing(story.frames, (frame) => tickOfFrame(story, frame) <= tick);
}

/** @type {(story: Story, tick: number) => string} */
export function captionAt(story, tick) {
  const index =
    story.route.length > 0
      ? cornerBefore(cornersOf(story.route), tick)
      : Number(tick >= tickOfFrame(story, story.frames - 1));
  return story.phrases[story.captions[index]];
}
