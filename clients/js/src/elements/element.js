/** What all the elements share: properties, attributes, a shadow root, a language and a life. */

import { BASE } from "./styles/base.js";
import { DIALOGS } from "./styles/dialogs.js";
import { sheetsFor } from "./styles/sheets.js";
import { THEME } from "./styles/theme.js";
import { explain } from "./text/errors.js";
import { loadTranslator } from "./text/translator.js";
import { fill, h } from "./ui/dom.js";
import { Surface } from "./ui/surface.js";
import { buttonRow, noticeCard } from "./ui/widgets.js";

/**
 * One showing of an element. Another begins when a property changes, or the element is put back.
 * @typedef {object} Showing
 * @property {Surface} surface
 * @property {AbortSignal} signal Aborts when it ends.
 * @property {(content: Node) => void} show
 * @property {(error: unknown) => void} fail Replaces the content with an explanation.
 * @property {(names: string[], update: () => void) => void} follow Has changes to these properties
 *   call back, and not begin another showing.
 * @property {(type: string, detail: object) => boolean} emit False if a listener has cancelled it.
 * @property {() => void} restart
 */

/**
 * @template Details For each type of event, what its `detail` holds.
 * @typedef {{
 *   addEventListener<Type extends keyof Details>(
 *     type: Type,
 *     listener: (event: CustomEvent<Details[Type]>) => unknown,
 *     options?: boolean | AddEventListenerOptions,
 *   ): void,
 * }} Emitter
 */

/** @typedef {{ say: { text: string }, failure: { error: unknown } }} CommonEvents */

// On a server there is none, and the classes are never used.
const Base = globalThis.HTMLElement ?? Object;

/** @param {string} name */
function dashed(name) {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/**
 * A framework makes a new array or plain object each time it renders.
 * @param {unknown} a
 * @param {unknown} b
 */
function isSame(a, b) {
  const isData = Array.isArray(a) || a?.constructor === Object;
  return a === b || (isData && JSON.stringify(a) === JSON.stringify(b));
}

/**
 * @template {Record<string, unknown>} Properties
 * @template {object} Events
 * @param {object} description
 * @param {Properties} description.properties With their defaults. Text, numbers and flags are
 *   attributes too.
 * @param {Events} description.events Only its type is used.
 * @param {string[]} description.styles
 * @param {(host: HTMLElement & Properties, showing: Showing) => unknown} description.start
 * @returns {new () => Emitter<Events & CommonEvents> & HTMLElement & Properties}
 */
export function elementClass({ properties, styles, start }) {
  const names = Object.keys(properties);

  class WordNetElement extends Base {
    static observedAttributes = [
      "lang",
      ...names.filter((name) => typeof properties[name] !== "object").map(dashed),
    ];
    /** @type {Record<string, unknown>} */
    #values = { ...properties };
    /** @type {Set<string>} */
    #changed = new Set();
    #showing = new AbortController();
    /** @type {{ names: string[], update: () => void } | null} */
    #follower = null;
    #shadow = this.attachShadow({ mode: "open" });

    static {
      for (const name of names) {
        /** @type {PropertyDescriptor & ThisType<WordNetElement>} */
        const accessors = {
          get() {
            return this.#values[name];
          },
          set(value) {
            this.#set(name, value);
          },
        };
        Object.defineProperty(this.prototype, name, accessors);
      }
    }

    connectedCallback() {
      // A property that was set before the element was defined hides its accessor.
      for (const [name, value] of Object.entries(this).filter(([name]) => names.includes(name))) {
        Reflect.deleteProperty(this, name);
        this.#set(name, value);
      }
      this.#shadow.adoptedStyleSheets = sheetsFor([THEME, BASE, DIALOGS, ...styles]);
      this.#note("");
    }

    disconnectedCallback() {
      this.#showing.abort();
    }

    /**
     * @param {string} attribute
     * @param {string | null} before
     * @param {string | null} text
     */
    attributeChangedCallback(attribute, before, text) {
      if (text === before) return;
      const name = names.find((name) => dashed(name) === attribute);
      if (name) this.#set(name, text);
      else this.#note(attribute);
    }

    /**
     * @param {string} name
     * @param {unknown} given
     */
    #set(name, given) {
      let value = given ?? properties[name];
      if (typeof properties[name] === "number") value = Number(value);
      if (typeof properties[name] === "boolean") value = value !== false;
      if (isSame(value, this.#values[name])) return;
      this.#values[name] = value;
      this.#note(name);
    }

    /** @param {string} name Changes that come together are acted on together. */
    #note(name) {
      if (!this.#changed.size) queueMicrotask(() => this.#act());
      this.#changed.add(name);
    }

    #act() {
      const [changed, follower] = [[...this.#changed], this.#follower];
      this.#changed.clear();
      if (!this.isConnected) return;
      if (follower && changed.every((name) => follower.names.includes(name))) follower.update();
      else this.#begin();
    }

    async #begin() {
      this.#showing.abort();
      this.#follower = null;
      const showing = (this.#showing = new AbortController());
      const t = await loadTranslator(this.lang);
      if (showing.signal.aborted) return;
      const content = h("div", { class: "content" });
      // A click anywhere in it keeps the focus in it, so that keys still arrive.
      const root = h(
        "div",
        { class: "root", part: "root", lang: t.language, tabindex: -1 },
        content,
      );
      const hadFocus = Boolean(this.#shadow.activeElement);
      this.#shadow.replaceChildren(root);
      if (hadFocus) root.focus({ preventScroll: true });
      /** @type {Showing["emit"]} */
      const emit = (type, detail) =>
        this.dispatchEvent(new CustomEvent(type, { detail, cancelable: true }));
      const restart = () => this.#note("");
      /** @param {unknown} error */
      const fail = (error) => {
        if (showing.signal.aborted) return;
        showing.abort();
        this.#follower = null;
        if (!emit("failure", { error })) return;
        const again = buttonRow(h("button", { onclick: restart }, t("retry")));
        fill(content, noticeCard(t("failed"), h("p", { role: "alert" }, explain(t, error)), again));
      };
      try {
        await start(/** @type {any} */ (this), {
          surface: new Surface(t, root, (text) => emit("say", { text })),
          signal: showing.signal,
          show: (node) => fill(content, node),
          follow: (names, update) => (this.#follower = { names, update }),
          fail,
          emit,
          restart,
        });
      } catch (error) {
        fail(error);
      }
    }
  }
  return /** @type {any} */ (WordNetElement);
}
