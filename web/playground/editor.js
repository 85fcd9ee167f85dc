// The world as text, with line numbers, and a mistake shown beside its line.
import { find } from "../viewer/dom.js";

/** @import { Fault } from "./engine.js" */

// Laying out more than this would freeze the page.
export const mostEditedLetters = 300_000;

export class Editor {
  area = find("#text", HTMLTextAreaElement);
  #numbers = find("#numbers", HTMLElement);
  #message = find("#fault", HTMLElement);
  #band = find("#faulty-line", HTMLElement);
  /** @type {Fault | undefined} */
  #fault;
  #lineCount = 1;
  #timer = 0;
  /** @type {string | undefined} */
  #waiting;

  constructor() {
    this.area.addEventListener("selectionchange", () => this.#fault && this.#place());
    this.area.addEventListener("scroll", () => this.#place());
    this.area.addEventListener("input", () => this.#count());
    this.area.addEventListener("focus", () => this.#catchUp());
    new ResizeObserver(() => this.#place()).observe(this.area);
  }

  /** @param {string} text */
  show(text) {
    this.#waiting = text;
    this.#catchUp();
  }

  /**
   * A long text waits for a pause, since laying it out takes longer than a frame.
   * @param {string} text
   */
  showSoon(text) {
    this.#waiting = text;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#catchUp(), text.length < 4000 ? 0 : 600);
  }

  /** @param {Fault | undefined} fault */
  mark(fault) {
    if (!fault && !this.#fault) return;
    this.#fault = fault;
    const place = fault?.line ? `Line ${fault.line}${fault.column ? `, column ${fault.column}` : ""}: ` : "";
    this.#message.textContent = fault ? place + fault.cause : "";
    if (fault?.line && document.activeElement !== this.area) {
      this.area.scrollTop = (fault.line - 4) * this.#lineHeight;
    }
    this.#place();
  }

  get #lineHeight() {
    return parseFloat(getComputedStyle(this.area).lineHeight);
  }

  #catchUp() {
    const text = this.#waiting;
    if (text === undefined) return;
    this.#waiting = undefined;
    const isTooLong = text.length > mostEditedLetters;
    const { scrollLeft, scrollTop } = this.area;
    this.area.value = isTooLong ? "" : text;
    this.area.scrollTo(scrollLeft, scrollTop);
    this.area.placeholder = isTooLong
      ? `This text is past the limit of\n${mostEditedLetters.toLocaleString("en")} characters for this box.\nPainting and Copy still work.`
      : "Paste a world here.";
    this.#count();
  }

  #count() {
    this.#lineCount = this.area.value.split("\n").length;
    this.#place();
  }

  #place() {
    const { scrollTop, clientHeight } = this.area;
    const height = this.#lineHeight;
    const first = Math.floor(scrollTop / height);
    const length = Math.min(this.#lineCount - first, Math.ceil(clientHeight / height) + 1);
    this.#numbers.textContent = Array.from({ length }, (_, i) => first + i + 1).join("\n");
    this.#numbers.style.top = `${first * height - scrollTop}px`;

    const line = Math.min(this.#fault?.line ?? 0, this.#lineCount);
    this.#band.hidden = line === 0;
    this.#band.style.top = `${(line - 1) * height - scrollTop}px`;
    if (!this.#fault) return;
    // Under its line and any typing just below that, or over it where there is no room, and always in sight.
    const size = this.#message.offsetHeight;
    const toCaret = (this.area.value.slice(0, this.area.selectionStart).split("\n").length - line) * height;
    const isInTheWay = document.activeElement === this.area && toCaret > 0 && toCaret < size + height;
    const room = clientHeight - size;
    const under = line === 0 ? room : this.#band.offsetTop + height + 4 + (isInTheWay ? toCaret : 0);
    const top = line === 0 || under <= room ? under : this.#band.offsetTop - 4 - size;
    this.#message.style.top = `${Math.max(0, Math.min(top, room - 8))}px`;
  }
}
