// The script of a page in an iframe: one game, set up by the query, which reports to its parent.
import './games';
import { asOneOf, attributesOf } from './attributes';
import { KINDS } from './kinds';
import { EVENTS, STATUS_EVENT } from './props';

/** The least height to lay a game out in. An iframe with none of its own is only 150 px tall. */
const LEAST_HEIGHT = 600;

/** Colours in hex or by name, lengths and fonts, and nothing that could load a file. */
const TOKEN_VALUE = /^[#\w\s.,%-]{1,100}$/;

/** Pictures would be fetched from wherever the address says. */
const NOT_FROM_ADDRESS = ['images'];

/** The prize is in the page only while the game is won. */
function offerPrize(game: HTMLElement, text: string): void {
  const prize = Object.assign(document.createElement('p'), { slot: 'ending', textContent: text });
  prize.dataset.when = 'won';
  game.addEventListener(STATUS_EVENT, ({ detail }) =>
    detail.status === 'won' ? game.append(prize) : prize.remove(),
  );
}

function createGame(query: URLSearchParams): HTMLElement {
  const chosen = asOneOf(Object.keys(KINDS)).read(query.get('game') ?? '', 'game');
  const name = (chosen ?? 'mastermind') as keyof typeof KINDS;
  const game = document.createElement(`games-${name}`);
  const attributes = attributesOf(KINDS[name].props);
  for (const [key, value] of query) {
    if (NOT_FROM_ADDRESS.includes(key)) {
      throw new RangeError(`${key} cannot be set in an address.`);
    } else if (key === 'prize') {
      offerPrize(game, value);
    } else if (key === 'storage-key') {
      // Anyone can write this address, so it must not reach what the site has stored.
      if (value) game.setAttribute(key, `games-embed:${value}`);
    } else if (attributes.has(key) || key === 'lang') {
      game.setAttribute(key, value);
    } else if (key === 'preset' && !query.has('rules')) {
      game.setAttribute('rules', value);
    } else if (key === 'theme') {
      game.dataset.theme = asOneOf(['light', 'dark']).read(value, key) as string;
    } else if (key.startsWith('--games-')) {
      if (!TOKEN_VALUE.test(value))
        throw new RangeError(`${key} must be a plain value, with # written as %23.`);
      game.style.setProperty(key, value);
    }
  }
  // The plain skin takes its page's text colour, and a frame cannot see its host's.
  Object.assign(game.style, { color: 'CanvasText', colorScheme: game.dataset.theme ?? '' });
  return game;
}

function createProblem({ message }: Error): HTMLElement {
  const problem = document.createElement('p');
  problem.setAttribute('role', 'alert');
  problem.textContent = `This game cannot start. ${message}`;
  return problem;
}

const post = (message: object): void => parent.postMessage(message, '*');
const main = document.querySelector('main') as HTMLElement;

// A game fits the height that the frame began with. Following the frame, while the frame follows the game, might never settle.
const height = Math.max(innerHeight, LEAST_HEIGHT);
main.style.setProperty('--games-reserved-height', `calc(100svh - ${height}px + var(--margin))`);

try {
  const game = main.appendChild(createGame(new URLSearchParams(location.search)));
  // A frame is see-through only while its colour scheme is its host's. On its own, the page takes the game's.
  if (parent === window)
    document.documentElement.style.colorScheme = game.dataset.theme ?? 'light dark';
} catch (error) {
  main.append(createProblem(error as Error));
}

for (const type of [...Object.values(EVENTS), STATUS_EVENT] as const)
  document.addEventListener(type, ({ detail }) => post({ type, detail }));

new ResizeObserver(() => {
  const { height } = main.getBoundingClientRect();
  if (height > 0) post({ type: 'games-height', height: Math.ceil(height) });
}).observe(main);
