// The board with its player, for the exported page and for the playground.
import { Board } from "./board.js";
import { controls } from "./controls.js";
import { find, isTaken } from "./dom.js";
import { drawIcons } from "./figures.js";
import { watchGestures } from "./gestures.js";
import { onThemeChange, switchTheme } from "./palette.js";
import {
  captionAt,
  clamp,
  cornersOf,
  frameOfTick,
  isInside,
  latestOf,
  placeAt,
  scheduleOf,
  tickOfFrame,
} from "./scene.js";

/** @import { Stroke } from "./gestures.js" */
/** @import { Cell, Scene } from "./scene.js" */

/** @type {Record<string, Cell | undefined>} */
const arrowWays = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(id: string, text: string | number) => void} */
function write(id, text) {
  const element = find(`#${id}`, HTMLElement);
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/** @type {(scene: Scene, cell: Cell) => string} */
function describeCell(scene, cell) {
  const { fixture } = scheduleOf(scene, cell);
  const arrival = scene.arrivals?.[cell[1] * scene.stage.width + cell[0]];
  if (fixture === "wall" || fixture === "stair" || arrival === undefined) return `${cell}: ${fixture}`;
  return `${cell}: ${arrival < 0 ? "not reached" : `reached at tick ${arrival}`}`;
}

export class Viewer {
  /** @type {Scene | undefined} */
  scene;
  /**
   * What a press on a cell does, in place of panning.
   * @type {(cell: Cell) => Stroke | undefined}
   */
  tool = () => undefined;

  #root;
  #slider;
  #speed;
  #frame = 0; // with a fraction while it plays
  #bookmark = 0; // the tick to show in the next scene, or Infinity for its end
  #isPlaying = false;
  #follows = true;
  #playedUntil = 0;
  #isDue = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.innerHTML = controls;
    this.canvas = find("#board", HTMLCanvasElement);
    this.board = new Board(this.canvas);
    this.#slider = find("#time", HTMLInputElement);
    this.#speed = find("#speed", HTMLSelectElement);
    drawIcons();
    this.#watchControls();
    this.#watchBoard();
  }

  /**
   * Draws at once, and stays at the same tick, or at the end if it was there.
   * @param {Scene} scene
   */
  show(scene) {
    const { stage, story } = scene;
    this.scene = scene;
    this.#frame = Math.min(
      this.#lastFrame,
      story ? frameOfTick(story, this.#bookmark) + (this.#frame % 1) : 0,
    );
    this.#slider.max = String(this.#lastFrame);
    this.#root.dataset.status = story?.status ?? "searching";
    this.#root.style.setProperty("--shape", String(clamp(stage.width / (stage.height || 1), 0.9, 3)));
    write("headline", story?.headline ?? "Searching…");
    write("particulars", story?.particulars ?? "");
    this.board.camera.setMap(stage.width, stage.height);
    if (this.board.cursor && !isInside(stage, this.board.cursor)) this.board.cursor = undefined;
    this.#showLegend(scene);
    this.#draw();
  }

  /** Plays from the departure, unless the user has asked for less motion. */
  restart() {
    this.board.camera.fit();
    this.#stopAt(0);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.#toggle();
  }

  get #lastFrame() {
    return (this.scene?.story?.frames ?? 1) - 1;
  }

  /** @param {number} frame */
  #goTo(frame) {
    const story = this.scene?.story;
    this.#frame = clamp(frame, 0, this.#lastFrame);
    if (!story || this.#frame === 0) this.#bookmark = 0;
    else this.#bookmark = frame < this.#lastFrame ? tickOfFrame(story, Math.floor(frame)) : Infinity;
  }

  /** @param {number} frame */
  #stopAt(frame) {
    this.#goTo(frame);
    this.#isPlaying = false;
    this.#follows = true;
    this.#redraw();
  }

  #toggle() {
    const plays = !this.#isPlaying;
    this.#stopAt(plays && this.#frame >= this.#lastFrame ? 0 : Math.floor(this.#frame));
    this.#isPlaying = plays;
    this.#playedUntil = performance.now();
  }

  #redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame((now) => {
      this.#isDue = false;
      if (this.#isPlaying) {
        // Time spent in a hidden tab does not count.
        this.#goTo(this.#frame + clamp(now - this.#playedUntil, 0, 250) * this.#framesPerMillisecond);
        this.#playedUntil = now;
        // A search that is still under way may yet bring more frames.
        const isComplete = this.scene?.arrivals || this.scene?.story?.route.length;
        this.#isPlaying = !isComplete || this.#frame < this.#lastFrame;
        if (this.#isPlaying) this.#redraw();
      }
      this.#draw();
    });
  }

  get #framesPerMillisecond() {
    return ((this.scene?.story?.framesPerMinute ?? 0) / 60_000) * Number(this.#speed.value);
  }

  #draw() {
    const { scene, board } = this;
    if (!scene) return;
    const { story } = scene;
    const frame = Math.floor(this.#frame);
    const tick = story ? tickOfFrame(story, frame) : scene.stage.depart;
    const part = this.#frame - frame;
    // Walkers rest while the stairs turn, except at a speed where that would only flicker.
    const time = tick + (this.#framesPerMillisecond > 1 / 300 ? part : Math.min(1, part / 0.7));
    if (this.#follows && story?.route.length) board.camera.reveal(placeAt(cornersOf(story.route), time));
    this.#follows &&= this.#isPlaying;
    board.draw(scene, { tick, part }, time);

    this.#slider.value = String(frame);
    this.#slider.ariaValueText = `tick ${tick}`;
    find("#play", HTMLElement).ariaLabel = this.#isPlaying ? "Pause" : "Play";
    write("tick", `tick ${tick}`);
    write("caption", story ? captionAt(story, tick) : "");
    write("pointed", board.cursor ? describeCell(scene, board.cursor) : "");
  }

  /** @param {Scene} scene */
  #showLegend({ stage, story, cells, arrivals }) {
    /** @param {string} fixture */
    const has = (fixture) => stage.schedules.some((each, i) => each.fixture === fixture && cells.includes(i));
    const isHeat = this.board.overlay === "heat";
    const shown = {
      traveller: story?.route.length,
      stair: has("stair"),
      door: has("door"),
      patrol: stage.patrols.length,
      reached: !isHeat && (this.board.overlay === "search" || story?.status !== "found"),
      heat: isHeat && arrivals && latestOf(arrivals) >= 0,
    };
    for (const [name, shows] of Object.entries(shown)) find(`#key-${name}`, HTMLElement).hidden = !shows;
    write("earliest", stage.depart);
    write("latest", isHeat && arrivals ? latestOf(arrivals) : "");
  }

  /** @param {number} factor */
  #zoom(factor) {
    const { camera, cursor } = this.board;
    camera.zoom(factor);
    if (cursor) camera.reveal(cursor);
    this.#follows = !cursor;
    this.#redraw();
  }

  #watchControls() {
    /** @type {[id: string, keys: string[], act: () => void][]} */
    const actions = [
      ["play", [" "], () => this.#toggle()],
      ["back", [",", "ArrowLeft"], () => this.#stopAt(Math.ceil(this.#frame) - 1)],
      ["forward", [".", "ArrowRight"], () => this.#stopAt(Math.floor(this.#frame) + 1)],
      ["", ["Home"], () => this.#stopAt(0)],
      ["", ["End"], () => this.#stopAt(Infinity)],
      ["zoom-in", ["+", "="], () => this.#zoom(1.6)],
      ["zoom-out", ["-"], () => this.#zoom(1 / 1.6)],
      ["fit", ["0"], () => this.#zoom(0)],
      ["theme", [], switchTheme],
    ];
    for (const [id, , act] of actions) document.getElementById(id)?.addEventListener("click", act);
    addEventListener("keydown", (event) => {
      const action = actions.find(([, keys]) => keys.includes(event.key));
      const isChoosing = event.key in arrowWays && document.activeElement?.matches("[type=radio]");
      if (!action || isTaken(event) || isChoosing) return;
      event.preventDefault();
      action[2]();
    });
    this.#slider.addEventListener("input", () => this.#stopAt(this.#slider.valueAsNumber));
    find("#overlays", HTMLElement).addEventListener("change", () => {
      this.board.overlay = find("#overlays :checked", HTMLInputElement).value;
      if (this.scene) this.show(this.scene);
    });
    onThemeChange(() => this.#redraw());
  }

  #watchBoard() {
    const { canvas, board } = this;
    new ResizeObserver(([{ contentRect }]) => {
      canvas.width = Math.max(1, Math.round(contentRect.width * devicePixelRatio));
      canvas.height = Math.max(1, Math.round(contentRect.height * devicePixelRatio));
      this.#draw();
    }).observe(canvas);

    /** @param {Cell | undefined} cell */
    const point = (cell) => {
      const cursor = cell && this.scene && isInside(this.scene.stage, cell) ? cell : undefined;
      if (String(cursor) !== String(board.cursor)) this.#redraw();
      board.cursor = cursor;
    };
    watchGestures(canvas, board.camera, {
      press: (cell) => {
        this.#follows = false;
        return this.tool(cell);
      },
      point,
      moved: () => {
        this.#follows = false;
        this.#redraw();
      },
    });
    canvas.addEventListener("keydown", (event) => {
      const way = arrowWays[event.key];
      if (!way || !this.scene || isTaken(event)) return;
      event.preventDefault();
      const { starts, width, height } = this.scene.stage;
      const [x, y] = board.cursor ?? starts[0] ?? [0, 0];
      const stride = event.shiftKey ? 10 : 1;
      /** @type {Cell} */
      const cell = [clamp(x + way[0] * stride, 0, width - 1), clamp(y + way[1] * stride, 0, height - 1)];
      this.#follows = false;
      board.camera.reveal(cell);
      board.cursor = cell;
      this.#redraw();
    });
  }
}
