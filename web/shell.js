/** @import { Calls, Download, Panels, Signals, State } from '#wasm/border.js' */
/** @import { Page } from '#wasm/page.js' */

import { parseWithWords } from './text.js';

/**
 * A call's arguments, which can be left out if none is required.
 * @template {keyof Calls} Name
 * @typedef {{} extends Calls[Name]['with'] ? [Calls[Name]['with']?] : [Calls[Name]['with']]} Arguments
 */

/** The one way round: an event goes to the app, and its new state comes back to every listener. */
export class Shell {
  /** @type {((state: State) => void)[]} */
  #listeners = [];
  /** @type {State | undefined} */
  #state;
  /** @type {Partial<Panels>} */
  #panels = {};
  #presenting = false;
  #stale = false;

  /** @type {Map<Download, () => Promise<unknown>>} How to make each download that the app can need. */
  providers = new Map();
  /** Records the app's changes. It runs before anything that follows from them is shown. */
  record = () => {};
  /** @type {((fragment: string) => unknown) | undefined} */
  sharer;

  /** @param {Page} page */
  constructor(page) {
    /** For questions. Events go through `run`. */
    this.page = page;
  }

  /** The latest state. There is one from the first `run` on. */
  get state() {
    if (!this.#state) throw new Error('The app has not been presented yet');
    return this.#state;
  }

  /** @param {(state: State) => void} listener */
  onState(listener) {
    this.#listeners.push(listener);
  }

  /**
   * A part of the present screen that a feature's own script shows, if the screen has it.
   * @template {keyof Panels} Name
   * @param {Name} name
   */
  panel(name) {
    return this.#panels[name];
  }

  /**
   * @template {keyof Signals} Name
   * @param {Name} name
   * @param {(details: Signals[Name]) => void} listener
   */
  onSignal(name, listener) {
    this.onState(({ effects }) => {
      for (const signal of effects.signals)
        if (signal.name === name) listener(parseWithWords(signal.json));
    });
  }

  /**
   * @param {Download} name
   * @param {() => Promise<unknown>} provider fetches it and hands it to the app, or throws
   */
  provide(name, provider) {
    this.providers.set(name, provider);
  }

  /** @param {(fragment: string) => unknown} sharer takes over whatever the app offers to share */
  shareWith(sharer) {
    this.sharer = sharer;
  }

  /**
   * @template T
   * @param {(page: Page) => T} send
   */
  run(send) {
    const answer = send(this.page);
    this.refresh();
    return answer;
  }

  /**
   * A question, which leaves the screen as it is. Messages in the answer arrive as words.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Arguments<Name>} values
   * @returns {Calls[Name]['answer']}
   */
  ask(name, ...values) {
    const answer = this.page.call(name, JSON.stringify(values[0] ?? {}));
    this.record();
    return parseWithWords(answer);
  }

  /**
   * A command, or news.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Arguments<Name>} values
   */
  call(name, ...values) {
    return this.run(() => this.ask(name, ...values));
  }

  /** @param {string[]} fragments links to follow, each on top of the last */
  open(...fragments) {
    this.run((page) => page.open(JSON.stringify(fragments)));
  }

  refresh() {
    this.record();
    this.#stale = true;
    // A listener's own event is presented once every listener has seen the state before it.
    if (this.#presenting) return;
    this.#presenting = true;
    try {
      while (this.#stale) {
        this.#stale = false;
        const state = /** @type {State} */ (parseWithWords(this.page.present()));
        this.#state = state;
        this.#panels = Object.fromEntries(
          state.screen.panels.map(({ name, json }) => [name, parseWithWords(json)]),
        );
        for (const listener of this.#listeners) listener(state);
      }
    } finally {
      this.#presenting = false;
    }
  }
}
