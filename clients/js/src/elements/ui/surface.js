import { explain } from "../text/errors.js";
import { fill, h } from "./dom.js";
import { holdTaps, isHeld, watchTaps } from "./double-tap.js";
import { icon } from "./icons.js";

/** @import { Translator } from "../text/translator.js" */
/** @import { Child } from "./dom.js" */

const TOAST_MS = 6000;

/** Where one element, or the page, puts its dialogs and messages, and the language they are in. */
export class Surface {
  #toast = h("div", { class: "toast", part: "toast", role: "status" });
  #announcer = h("div", { class: "announcer spoken", "aria-live": "polite" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #mayShow;
  /** @type {(() => Child) | null} Gives what must stay in sight at the top of every dialog. */
  banner = null;

  /**
   * @param {Translator} t
   * @param {HTMLElement} root
   * @param {(text: string) => boolean} [mayShow] False if a toast has been shown somewhere else.
   */
  constructor(t, root, mayShow = () => true) {
    this.t = t;
    this.root = root;
    this.#mayShow = mayShow;
    root.append(this.#toast, this.#announcer);
    watchTaps();
  }

  /** @param {string} text */
  toast = (text) => {
    if (!this.#mayShow(text)) return;
    fill(this.#toast, h("p", {}, text));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.clearToast, TOAST_MS);
  };

  clearToast = () => fill(this.#toast);

  /**
   * Say something to screen readers only.
   * @param {string} text
   */
  announce = (text) => {
    if (this.#announcer.childElementCount > 4) this.#announcer.firstChild?.remove();
    this.#announcer.append(h("p", {}, text));
  };

  /**
   * Makes a listener that runs the task and shows its failure. Calls while it runs are ignored.
   * @param {() => Promise<unknown>} task
   */
  attempt = (task, report = this.toast) => {
    let running = false;
    return async () => {
      if (running) return;
      running = true;
      try {
        await task();
      } catch (error) {
        report(explain(this.t, error));
      } finally {
        running = false;
      }
    };
  };

  /**
   * Open a modal dialog. Escape, its cross and a tap outside all close it.
   * @param {string} title
   * @param {Child[]} contents
   */
  openDialog = (title, ...contents) => {
    const close = () => dialog.close();
    const sheet = h(
      "div",
      { class: "sheet" },
      h("h2", {}, title),
      ...contents,
      h(
        "button",
        { class: "round close", "aria-label": this.t("close"), onclick: close },
        icon("close"),
      ),
    );
    const shield = () => dialog.open || holdTaps(this.root);
    /** @param {MouseEvent} event */
    const onmousedown = (event) => {
      if (isHeld(sheet)) event.preventDefault();
      else if (event.target === dialog) close();
      shield();
    };
    const onclose = () => {
      dialog.remove();
      shield();
    };
    /** @type {HTMLDialogElement} */
    const dialog = h(
      "dialog",
      { part: "dialog", "aria-label": title, onmousedown, onclick: shield, onclose },
      this.banner?.(),
      sheet,
    );
    this.root.append(dialog);
    dialog.showModal();
    holdTaps(sheet);
    return dialog;
  };

  /**
   * A question, with a button for each answer. The last answer is the usual one.
   * @param {string} title
   * @param {Child} text
   * @param {string[]} answers
   * @returns {Promise<string | null>} Null if the player cancels.
   */
  ask = (title, text, answers, { danger = false } = {}) => {
    const buttons = answers.map((answer) => {
      const usual = answer === answers.at(-1);
      const look = usual && (danger ? "danger" : "primary");
      const onclick = () => dialog.close(answer);
      return h("button", { class: look, autofocus: usual && !danger, onclick }, answer);
    });
    const cancel = h("button", { onclick: () => dialog.close() }, this.t("cancel"));
    const row = h("p", { class: "buttons" }, cancel, buttons);
    const dialog = this.openDialog(title, h("p", {}, text), row);
    return new Promise((resolve) => {
      dialog.addEventListener("close", () => resolve(dialog.returnValue || null));
    });
  };

  /**
   * @param {string} title
   * @param {string} text
   * @param {string} verb
   */
  confirmed = async (title, text, verb, { danger = false } = {}) =>
    (await this.ask(title, text, [verb], { danger })) !== null;
}
