import { createRef, h, render, type ComponentType, type FunctionComponent } from 'preact';
import { InPage } from '../../react/src/primitives/in-page';
import { attributesOf, readProps } from './attributes';
import { endingSlot, storyFor, withDrawnSymbols, type RenderEnding } from './content';
import { Guard, type Wanted } from './Guard';
import { keepUsedKeys } from './keys';
import type { Kind } from './kinds';
import { checkMessages, loadCatalogue, loadLanguage } from './languages';
import { EVENTS, STATUS_EVENT } from './props';
import { sheetFor } from './styles';
import { languageOf, themeOf, watchSurroundings } from './surroundings';

type Actions = Record<string, ((move?: unknown) => void) | undefined>;

export function elementFor(kind: Kind): CustomElementConstructor {
  const attributes = attributesOf(kind.props);

  return class GameElement extends HTMLElement {
    static observedAttributes = [...attributes.keys()];

    static {
      // Every element has `dir` already, which sets the attribute.
      for (const prop of Object.keys(kind.props).filter((each) => each !== 'dir'))
        Object.defineProperty(this.prototype, prop, {
          get(this: GameElement) {
            return this.#given.get(prop);
          },
          set(this: GameElement, value: unknown) {
            this.#give(prop, value);
          },
        });
    }

    /** Each prop as it was last given, by attribute or by property. */
    #given = new Map<string, unknown>();

    #root = this.attachShadow({ mode: 'open' });
    #actions = createRef<Actions>();
    /** Renders and actions run in the order in which they were asked for. */
    #queue = Promise.resolve();
    #renderQueued = false;
    #gameStyles?: string;
    #onDisconnect?: () => void;
    #wanted?: Wanted;

    constructor() {
      super();
      const changes = { subtree: true, childList: true, attributeFilter: ['data-status'] };
      new MutationObserver(() => this.#showStatus()).observe(this.#root, changes);
      // A page may add its story only once the game is over.
      new MutationObserver(() => this.#queueRender()).observe(this, { childList: true });
      keepUsedKeys(this.#root);
    }

    connectedCallback(): void {
      this.#takeEarlyProperties();
      this.#adoptStyles();
      this.#onDisconnect = watchSurroundings(this, () => this.#queueRender());
      this.#queueRender();
    }

    disconnectedCallback(): void {
      this.#onDisconnect?.();
      this.#queueRender();
    }

    attributeChangedCallback(name: string, _: string | null, text: string | null): void {
      this.#give(attributes.get(name) as string, text ?? undefined);
    }

    play(move: unknown): void {
      this.#act('play', move);
    }

    giveUp(): void {
      this.#act('giveUp');
    }

    end(reason: string): void {
      this.#act('end', reason);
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

    #give(prop: string, value: unknown): void {
      this.#given.set(prop, value);
      this.#queueRender();
    }

    /** One that was set before the script ran is the element's own, and hides its setter. */
    #takeEarlyProperties(): void {
      for (const prop of Object.keys(kind.props).filter((each) => Object.hasOwn(this, each))) {
        this.#give(prop, Reflect.get(this, prop));
        Reflect.deleteProperty(this, prop);
      }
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
      if (this.isConnected) this.#wanted = await this.#loadGame().catch((error: Error) => error);
      if (!this.#wanted) return;
      const guard = h(Guard, { wanted: this.#wanted, tag: this.localName, theme: themeOf(this) });
      // Out of the page a game keeps its state, and nothing outside the element holds on to it.
      render(
        h(
          InPage.Provider as FunctionComponent<{ value: boolean }>,
          { value: this.isConnected },
          guard,
        ),
        this.#root,
      );
    }

    async #loadGame(): Promise<Wanted> {
      const catalogue = this.#given.get('catalogue');
      const asLock = this.#given.get('scrambled') ? kind.asLock : undefined;
      const [{ Game, styles }, language] = await Promise.all([
        (asLock ? import('./games/word-lock') : kind.load()).catch(() => {
          throw new Error('Its script did not load. Check the connection, and reload the page.');
        }),
        catalogue
          ? loadCatalogue(catalogue, kind.messages)
          : loadLanguage(languageOf(this), kind.messages).catch(() => undefined),
      ]);
      this.#gameStyles = styles;
      this.#adoptStyles();
      const given = readProps(this.#given, kind.props);
      await checkMessages(given.messages);
      const callbacks = Object.entries(EVENTS).map(([prop, type]): [string, unknown] => [
        prop,
        (detail: object): void => {
          this.#emit(type, detail);
          (given[prop] as ((detail: object) => void) | undefined)?.(detail);
        },
      ]);
      const props = {
        ...given,
        ...asLock,
        ...Object.fromEntries(callbacks),
        messages: { ...language, ...(given.messages as object) },
        symbols: withDrawnSymbols(given.symbols),
        ending: endingSlot(given.ending),
        renderEnding: storyFor(this, given.renderEnding as RenderEnding | undefined),
        'data-theme': themeOf(this),
        actionsRef: this.#actions,
      };
      return { Game: Game as ComponentType<object>, props };
    }

    /** A restored game makes no move and no finish, so this is how a page knows that it was won. */
    #showStatus(): void {
      const status = this.#root.querySelector<HTMLElement>('[data-status]')?.dataset.status;
      if (!status) delete this.dataset.status;
      else if (status !== this.dataset.status) {
        this.dataset.status = status;
        this.#emit(STATUS_EVENT, { status });
      }
    }

    #adoptStyles(): void {
      this.#root.adoptedStyleSheets = [sheetFor(this.ownerDocument, this.#gameStyles)];
    }

    #emit(type: string, detail: object): void {
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
  };
}
