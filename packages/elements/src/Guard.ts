import { Component, h, type ComponentChildren, type ComponentType, type VNode } from 'preact';

/** A game with its props, or why there is none. */
export type Wanted = { Game: ComponentType<object>; props: object } | Error;

type Props = { wanted: Wanted; tag: string; theme?: string };

function problem({ tag, theme }: Props, { message }: Error): VNode {
  return h(
    'div',
    { className: 'games-root', 'data-game': 'none', 'data-theme': theme, lang: 'en' },
    h(
      'p',
      { className: 'games-problem', 'data-part': 'problem', role: 'alert' },
      `<${tag}> cannot start. ${message}`,
    ),
  ) as VNode;
}

/**
 * Shows the game, or what is wrong with its props. The last game that worked stays mounted
 * out of sight, so that mending a slip loses no move.
 */
export class Guard extends Component<Props> {
  #lastWorking?: Exclude<Wanted, Error>;
  #thrown = new WeakMap<Wanted, Error>();

  componentDidCatch(error: Error): void {
    const { wanted } = this.props;
    this.#thrown.set(wanted, error);
    if (wanted === this.#lastWorking) this.#lastWorking = undefined;
    this.forceUpdate();
  }

  componentDidMount(): void {
    this.#lastWorking = this.#shownGame();
  }

  componentDidUpdate(): void {
    this.#lastWorking = this.#shownGame();
  }

  #shownGame(): Exclude<Wanted, Error> | undefined {
    const { wanted } = this.props;
    return wanted instanceof Error || this.#thrown.has(wanted) ? this.#lastWorking : wanted;
  }

  render(): ComponentChildren {
    const { wanted } = this.props;
    const error = wanted instanceof Error ? wanted : this.#thrown.get(wanted);
    const game = this.#shownGame();
    return h(
      'div',
      null,
      error && problem(this.props, error),
      h('div', { hidden: !!error }, game && h(game.Game, game.props)),
    );
  }
}
