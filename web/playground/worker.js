// Runs in a worker, after Emscripten's script. A job carries all that it needs, so a worker can be replaced.
import { Engine, Refusal } from "./engine.js";

/** @import { Cell, Stage, Story } from "../viewer/scene.js" */
/** @import { Fault, Program } from "./engine.js" */

/**
 * @typedef {{ caseNumber: number, depart: number, stay: boolean, nearest: boolean, horizon: number }} Question
 * @typedef {{ cell: Cell, loop: string } | { from: Cell, to: Cell } | { queries: string }} Edit
 * @typedef {{ text: string, question: Question, edits: Edit[], wantsField: boolean }} Job
 *
 * A job's replies are a stage and then an answer, or else they end in a fault.
 * @typedef {{ kind: "stage", stage: Stage, cells: Int32Array, text?: string, notice: string }
 *   | { kind: "answer", story: Story, arrivals?: Int32Array }
 *   | { kind: "fault", fault: Fault }} Reply
 */

/**
 * What the engine holds. `plain` is that world as the library writes it.
 * @type {{ text: string, caseNumber: number, plain?: string } | undefined} */
let loaded;

/** @type {(reply: Reply) => void} */
const reply = (message) => postMessage(message);

/**
 * Returns what the user should know.
 * @type {(engine: Engine, edit: Edit, question: Question) => string}
 */
function applyEdit(engine, edit, question) {
  try {
    if ("loop" in edit) engine.call("paint", edit.cell, edit.loop);
    if ("to" in edit) engine.call("move_end", [...edit.from, ...edit.to]);
    if (!("queries" in edit)) return "";
    question.depart = Number(engine.call("take_query", [question.depart], edit.queries));
    return "This is the file's first query. The command “tickpath query” answers them all.";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { line, cause } = error.fault;
    return `Not changed: ${"queries" in edit && line ? `line ${line}: ` : ""}${cause}.`;
  }
}

/** @type {(engine: Engine, job: Job) => void} */
function runJob(engine, { text, question, edits, wantsField }) {
  const { caseNumber } = question;
  let notice = "";
  if (loaded?.text !== text || loaded.caseNumber !== caseNumber) {
    loaded = undefined;
    if (engine.call("load", [caseNumber], text))
      notice = "The map had no start or no target. Drag S and T to where you want them.";
    loaded = { text, caseNumber };
  }
  let edited;
  if (edits.length > 0) {
    // The text stays as it was typed, comments and all, unless the world has really changed.
    const before = loaded.plain ?? engine.call("world_text");
    for (const edit of edits) notice = applyEdit(engine, edit, question) || notice;
    const plain = engine.call("world_text");
    if (plain !== before) edited = plain;
    loaded = edited ? { text: edited, caseNumber: 1, plain } : { ...loaded, plain };
  }
  const stage = JSON.parse(engine.call("stage", [question.depart]));
  reply({ kind: "stage", stage, cells: engine.grid(), text: edited, notice });

  const story = engine.call("route", [question.depart, question.stay, question.nearest, question.horizon]);
  if (wantsField) reply({ kind: "answer", story: JSON.parse(engine.call("field")), arrivals: engine.grid() });
  else reply({ kind: "answer", story: JSON.parse(story) });
}

/** @type {Promise<Program>} */
const started = Reflect.get(self, "startProgram")();

addEventListener("message", async (/** @type {MessageEvent<Job>} */ { data }) => {
  try {
    runJob(new Engine(await started), data);
  } catch (error) {
    if (error instanceof Refusal) reply({ kind: "fault", fault: error.fault });
    else reportError(error);
  }
});
