// Joins the playground's controls to its session.
import { find } from "../viewer/dom.js";
import { Viewer } from "../viewer/viewer.js";
import { Editor, mostEditedLetters } from "./editor.js";
import { examples } from "./examples.js";
import { fromFragment, mostTextBytes, toFragment } from "./link.js";
import { plainQuestion, Session } from "./session.js";
import { attachTools } from "./tools.js";

const viewer = new Viewer(find("#viewer", HTMLElement));
find(".stage", HTMLElement).before(find("#toolbar", HTMLElement));
const editor = new Editor();
const form = find("#question", HTMLFormElement);
const menu = find("#examples", HTMLSelectElement);
const filePicker = find("#file", HTMLInputElement);
const undoButton = find("#undo", HTMLButtonElement);
let noticeTimer = 0;

const session = new Session({
  scene(scene, isNewWorld) {
    viewer.show(scene);
    if (isNewWorld) viewer.restart();
  },
  fault(fault) {
    document.body.classList.toggle("faulty", fault !== undefined);
    editor.mark(fault);
  },
  notice: showNotice,
  edited() {
    editor.showSoon(session.draft.text);
    showQuestion();
    noteChange();
  },
});

/** @param {string} text */
function showNotice(text) {
  const notice = find("#notice", HTMLElement);
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => (notice.textContent = ""), 2000 + 60 * text.length);
}

/** @param {Error} error */
const showFailure = (error) => showNotice(error.message);

// The address and the menu no longer name what is on the page.
function noteChange() {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  menu.value = "";
  undoButton.disabled = !session.canUndo;
}

function showQuestion() {
  for (const [name, value] of Object.entries(session.draft.question)) {
    if (typeof value === "boolean") form[name].checked = value;
    else form[name].value = value < 0 ? "" : value;
  }
}

function showDraft() {
  editor.show(session.draft.text);
  showQuestion();
  undoButton.disabled = !session.canUndo;
}

/** @param {string} text */
function openText(text, question = plainQuestion) {
  // Queries and scenarios are about the map that is open.
  if (/^\s*(#.*\s+)*(version\s|\W*(from|to).?[xy]\b|\d+([ \t,;]+\d+){3})/i.test(text.slice(0, 200))) {
    return session.edit([{ queries: text }], {});
  }
  session.replace({ text, question }, { isNewWorld: true });
  editor.area.scrollTo(0, 0);
  showDraft();
}

/** @param {Blob} file */
async function openFile(file) {
  if (file.size > mostTextBytes)
    throw new Error(`This text is past the playground's limit of ${mostTextBytes >> 20} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(bytes.subarray(0, 2))];
  openText(new TextDecoder(encoding).decode(bytes));
  noteChange();
}

/** @param {string} name */
function openExample(name) {
  openText(examples.get(name)?.() ?? "");
  noteChange();
  menu.value = name;
}

async function openLink() {
  const draft = await fromFragment(location.hash).catch(showFailure);
  if (draft) openText(draft.text, draft.question);
  else if (!session.draft.text) openExample("castle");
}

/** @param {unknown} [action] */
function undo(action) {
  session.undo(action);
  showDraft();
  noteChange();
}

/** @type {(text: string, done: string) => Promise<void>} */
async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(done);
  } catch {
    showNotice("The browser does not let this page copy. Use the text box or the address bar.");
  }
}

async function share() {
  history.replaceState(null, "", await toFragment(session.draft));
  await copy(location.href, "The link is copied.");
}

for (const name of examples.keys()) menu.add(new Option(name));
menu.addEventListener("change", () => openExample(menu.value));
find("#open", HTMLElement).addEventListener("click", () => filePicker.click());
find("#copy", HTMLElement).addEventListener("click", () => copy(session.draft.text, "The world is copied."));
find("#share", HTMLElement).addEventListener("click", () => share().catch(showFailure));
undoButton.addEventListener("click", () => undo());
attachTools(viewer, session, undo);

filePicker.addEventListener("change", () => {
  if (filePicker.files?.[0]) openFile(filePicker.files[0]).catch(showFailure);
  filePicker.value = "";
});

editor.area.addEventListener("input", () => {
  session.replace({ ...session.draft, text: editor.area.value }, { action: editor });
  noteChange();
});

form.addEventListener("input", () => {
  if (!form.reportValidity()) return;
  const question = { ...plainQuestion };
  for (const { name, type, checked, value } of form.querySelectorAll("input")) {
    if (value) Reflect.set(question, name, type === "checkbox" ? checked : Number(value));
  }
  session.replace({ ...session.draft, question }, { action: form });
  noteChange();
});

/** @type {(event: Event, data: DataTransfer | null) => void} */
function receive(event, data) {
  const text = data?.getData("text") ?? "";
  const isForField =
    event.target instanceof Element && event.target.matches("textarea, [type=text], [type=number]");
  const file = data?.files[0];
  if (!file && isForField && text.length <= mostEditedLetters) return;
  event.preventDefault();
  if (file || text) openFile(file ?? new Blob([text])).catch(showFailure);
}
addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());

addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
  if (!isUndo || document.activeElement?.matches("textarea, [type=text]")) return;
  event.preventDefault();
  undo();
});

addEventListener("hashchange", openLink);
await openLink();
