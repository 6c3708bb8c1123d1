import { createRef, h, render, type ComponentType } from 'preact';
import { readProps } from './attributes';
import { Guard, type Wanted } from './Guard';
import type { Kind } from './kinds';
import { loadMessages } from './languages';
import { sheetFor } from './styles';
import { languageOf, themeOf, watchSurroundings } from './surroundings';

type Actions = Record<string, ((move?: unknown) => void) | undefined>;

/** A removed element keeps its game this long in case it is put back, and then frees its listeners. */
const KEEP_REMOVED_MS = 5 * 60_000;

export function elementFor(kind: Kind): CustomElementConstructor {
  return class extends HTMLElement {
    static observedAttributes = Object.keys(kind.attributes);

    #root = this.attachShadow({ mode: 'open' });
    #actions = createRef<Actions>();
    /** Renders and actions run in the order in which they were asked for. */
    #queue = Promise.resolve();
    #renderQueued = false;
    #gameStyles?: string;
    #onDisconnect?: () => void;
    #releaseTimer?: ReturnType<typeof setTimeout>;

    constructor() {
      super();
      const changes = { subtree: true, childList: true, attributeFilter: ['data-status'] };
      new MutationObserver(() => this.#showStatus()).observe(this.#root, changes);
    }

    connectedCallback(): void {
      clearTimeout(this.#releaseTimer);
      this.#adoptStyles();
      this.#onDisconnect = watchSurroundings(this, () => this.#queueRender());
      this.#queueRender();
    }

    disconnectedCallback(): void {
      this.#onDisconnect?.();
      this.#releaseTimer = setTimeout(() => render(null, this.#root), KEEP_REMOVED_MS);
    }

    attributeChangedCallback(): void {
      this.#queueRender();
    }

    play(move: unknown): void {
      this.#act('play', move);
    }

    giveUp(): void {
      this.#act('giveUp');
    }

    retry(): void {
      this.#act('retry');
    }

    restart(): void {
      this.#act('restart');
    }

    undo(): void {
      this.#act('undo');
    }

    #act(name: string, move?: unknown): void {
      this.#queue = this.#queue
        .then(() => this.#actions.current?.[name]?.(move))
        .catch(reportError);
    }

    /** Attributes that change together, such as `rules` and `secret`, are read together. */
    #queueRender(): void {
      if (this.#renderQueued) return;
      this.#renderQueued = true;
      this.#queue = this.#queue.then(() => this.#render()).catch(reportError);
    }

    async #render(): Promise<void> {
      this.#renderQueued = false;
      if (!this.isConnected) return;
      const wanted = await this.#loadGame().catch((error: Error) => error);
      render(h(Guard, { wanted, tag: this.localName, theme: themeOf(this) }), this.#root);
    }

    async #loadGame(): Promise<Wanted> {
      const [{ Game, styles }, messages] = await Promise.all([
        kind.load().catch(() => {
          throw new Error('Its script did not load. Check the connection, and reload the page.');
        }),
        loadMessages(languageOf(this), kind.messages).catch(() => undefined),
      ]);
      this.#gameStyles = styles;
      this.#adoptStyles();
      const props = {
        ...readProps(this, kind.attributes),
        messages,
        'data-theme': themeOf(this),
        actionsRef: this.#actions,
        onMove: this.#emitter('games-move'),
        onRefuse: this.#emitter('games-refuse'),
        onFinish: this.#emitter('games-finish'),
      };
      return { Game: Game as ComponentType<object>, props };
    }

    /** A restored game fires no event, so this is how a page knows that it was won. */
    #showStatus(): void {
      const status = this.#root.querySelector<HTMLElement>('[data-status]')?.dataset.status;
      if (!status) delete this.dataset.status;
      else if (status !== this.dataset.status) this.dataset.status = status;
    }

    #adoptStyles(): void {
      this.#root.adoptedStyleSheets = [sheetFor(this.ownerDocument, this.#gameStyles)];
    }

    #emitter(type: string): (detail: object) => void {
      return (detail) =>
        void this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
  };
}
