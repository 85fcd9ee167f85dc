// The text and the question, what undoes each change to them, and the scene that follows from them.
import { Searcher } from "./searcher.js";

/** @import { Scene } from "../viewer/scene.js" */
/** @import { Fault } from "./engine.js" */
/** @import { Edit, Question, Reply } from "./worker.js" */

/**
 * @typedef {{ text: string, question: Question }} Draft
 *
 * @typedef {object} Listeners
 * @property {(scene: Scene, isNewWorld: boolean) => void} scene
 * @property {(fault: Fault | undefined) => void} fault
 * @property {(text: string) => void} notice
 * @property {() => void} edited The draft has changed, through an edit.
 */

/** @type {Question} */
export const plainQuestion = { caseNumber: 1, depart: 0, stay: false, nearest: false, horizon: -1 };

// An old answer on a new map for this many milliseconds is better than a flicker.
const staleLife = 150;
// A field that takes longer than this waits for a pause in the edits, to leave the processor to the routes.
const quickField = 40;
const pauseForField = 400;
const mostUndoLetters = 50_000_000;

export class Session {
  /** @type {Draft} */
  draft = { text: "", question: plainQuestion };

  #listeners;
  // The field is slower, and must never hold up the next route.
  #routes = new Searcher();
  #fields = new Searcher();
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Edit[]} */
  #edits = [];
  /** @type {{ draft: Draft, action: unknown }[]} */
  #history = [];
  /** @type {unknown} */
  #action;
  // Replies about an earlier draft, other than through edits, are dropped.
  #epoch = 0;
  #isNewWorld = false;
  #staleTimer = 0;
  #isFieldQuick = true;
  #fieldTimer = 0;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /**
   * Changes in a row with the same `action` are undone as one.
   * @type {(draft: Draft, options?: { action?: unknown, isNewWorld?: boolean }) => void}
   */
  replace(draft, { action = {}, isNewWorld = false } = {}) {
    if (this.draft.text) this.#remember(action);
    this.#isNewWorld ||= isNewWorld;
    this.#become(draft);
  }

  /** @type {(edits: Edit[], action: unknown) => void} */
  edit(edits, action) {
    this.#edits.push(...edits);
    this.#action = action;
    this.#findRoute();
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** @param {unknown} [action] Undo only if this was the last one. */
  undo(action) {
    const undoes = action === undefined || this.#history.at(-1)?.action === action;
    this.#become((undoes && this.#history.pop()?.draft) || this.draft);
  }

  /** @param {Draft} draft */
  #become(draft) {
    this.draft = draft;
    this.#edits = [];
    ++this.#epoch;
    this.#isFieldQuick = true;
    clearTimeout(this.#fieldTimer);
    this.#findRoute();
  }

  /** @param {unknown} action */
  #remember(action) {
    if (this.#history.at(-1)?.action === action) return;
    this.#history.push({ draft: this.draft, action });
    let letters = 0;
    this.#history.splice(
      0,
      1 + this.#history.findLastIndex(({ draft }) => (letters += draft.text.length) > mostUndoLetters),
    );
  }

  #findRoute() {
    this.#routes.ask(() => {
      const [epoch, action] = [this.#epoch, this.#action];
      return {
        job: { ...this.draft, edits: this.#edits.splice(0), wantsField: false },
        onReply: (reply) => epoch === this.#epoch && this.#takeRouteReply(reply, action),
      };
    });
  }

  /** @type {(reply: Reply, action: unknown) => void} */
  #takeRouteReply(reply, action) {
    if (reply.kind === "fault") return this.#listeners.fault(reply.fault);
    if (reply.kind === "answer") {
      const { story } = reply;
      // With no route, all the news is in the field.
      const isOldNews = story.route.length === 0 && story.status === this.#scene?.story?.status;
      if (this.#scene) this.#show(isOldNews ? { ...this.#scene } : { ...this.#scene, story });
      this.#dropWhenStale({ story, arrivals: undefined });
      clearTimeout(this.#fieldTimer);
      if (this.#isFieldQuick) return this.#findField();
      this.#fieldTimer = window.setTimeout(() => this.#findField(), pauseForField);
      return;
    }
    const { stage, cells, text } = reply;
    if (text !== undefined) {
      this.#remember(action);
      this.draft = { text, question: { ...this.draft.question, caseNumber: 1, depart: stage.depart } };
      this.#listeners.edited();
    }
    this.#listeners.fault(undefined);
    if (reply.notice) this.#listeners.notice(reply.notice);
    const old = this.#scene;
    const fits = !this.#isNewWorld && old?.stage.width === stage.width && old.stage.height === stage.height;
    // It shows with its route, which is usually a moment away.
    this.#scene = { ...(fits ? old : {}), stage, cells };
    this.#dropWhenStale({ story: undefined, arrivals: undefined });
  }

  #findField() {
    const [draft, stage] = [this.draft, this.#scene?.stage];
    const asked = performance.now();
    this.#isFieldQuick = false;
    this.#fields.ask(() => ({
      job: { ...draft, edits: [], wantsField: true },
      onReply: (reply) => {
        if (reply.kind === "answer") this.#isFieldQuick = performance.now() - asked < quickField;
        if (draft !== this.draft || !this.#scene || stage !== this.#scene.stage) return;
        if (reply.kind === "fault") this.#listeners.notice(`No arrival times: ${reply.fault.cause}.`);
        if (reply.kind === "answer")
          this.#show({ ...this.#scene, story: reply.story, arrivals: reply.arrivals });
      },
    }));
  }

  /** @param {Partial<Scene>} without */
  #dropWhenStale(without) {
    clearTimeout(this.#staleTimer);
    this.#staleTimer = window.setTimeout(
      () => this.#scene && this.#show({ ...this.#scene, ...without }),
      staleLife,
    );
  }

  /** @param {Scene} scene */
  #show(scene) {
    clearTimeout(this.#staleTimer);
    this.#scene = scene;
    this.#listeners.scene(scene, this.#isNewWorld);
    this.#isNewWorld = false;
  }
}
