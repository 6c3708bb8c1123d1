// From the choices in the address to the game on show. Each kind of result is written from one `Setup`.
import { presets as bugPresets } from '@games/core/bug-buster';
import { limits, presets, type Rules } from '@games/core/mastermind';
import { scramble, unscramble } from '@games/core/progress';
import { countCodes } from '@games/core/solver';
import { dequal } from 'dequal/lite';
import { fingerprint } from '../progress/fingerprint';
import { choose, type Choice } from '../rules/choice';
import { bugBusterKind, mastermindKind, type Values } from '../rules/kinds';
import { lockFor, type WordFault, type WordLock } from './word-lock';

/** By the end of each one's tag. */
export const GAMES = ['mastermind', 'puzzle', 'bug-buster', 'safari'] as const;
export type Game = (typeof GAMES)[number];

export const GAME_LANGUAGES = (process.env.GAME_LANGUAGES ?? 'en').split(',');
export const MOST_PRIZE_CHARACTERS = 300;

export type Setup = {
  game: Game;
  language: string;
  theme?: string;
  tokens: Record<string, string>;
  /** The component's props, in the fewest words. */
  props: Record<string, string | number | boolean | object>;
};

type Fault = WordFault | 'turnsOutOfRange' | 'tooManyCodes' | 'prizeTooLong' | 'addressDamaged';

/** With a `fault`, the setup is not what the form says. `lock` is what the word came to. */
export type Plan = { setup: Setup; lock?: WordLock; fault?: Fault };

export const isLock = (game: Game): boolean => game === 'mastermind' || game === 'puzzle';

const oneOf = <Name extends string>(names: readonly Name[], value = ''): Name | undefined =>
  names.find((name) => name === value.toLowerCase());

/** Partial rules go over the default preset, so they list whatever differs from that. */
function differences(rules: object, defaults: object): object | undefined {
  const fields = Object.entries(rules).filter(
    ([name, value]) =>
      !dequal(value, defaults[name as keyof object]) &&
      !('alphabet' in rules && ['min', 'max'].includes(name)),
  );
  return fields.length ? Object.fromEntries(fields) : undefined;
}

function shortest(
  { preset, changes, rules }: Choice<object>,
  defaults: object,
): string | object | undefined {
  const changed = differences(rules, defaults);
  return changed && !Object.keys(changes).length ? preset : changed;
}

/** Black or white, whichever reads better on a `#rrggbb` colour. */
function textOn(colour: string): string {
  const channel = (at: number): number => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5) > 0.18 ? '#000' : '#fff';
}

function tokensOf(values: Values, isPlain: boolean): Setup['tokens'] {
  const colours = (isPlain ? ['accent'] : ['accent', 'wood']).flatMap(
    (name): [string, string][] => {
      const colour = values[name] ?? '';
      if (!/^#[\da-f]{6}$/i.test(colour)) return [];
      const token: [string, string] = [`--games-${name}`, colour];
      // The plain skin works out the text on its accent.
      return isPlain ? [token] : [token, [`--games-on-${name}`, textOn(colour)]];
    },
  );
  const hasCorners = /^\d\d?$/.test(values.corners ?? '');
  return {
    ...Object.fromEntries(colours),
    ...(hasCorners && { '--games-radius': `${values.corners}px` }),
  };
}

type Deal = Pick<Plan, 'lock' | 'fault'> & {
  props: Record<string, Setup['props'][string] | undefined>;
};

function withTurns(lock: WordLock, turns = ''): WordLock | Fault {
  if (!turns.trim()) return lock;
  const maxTurns = Number(turns);
  const isAllowed =
    Number.isInteger(maxTurns) &&
    maxTurns >= limits.maxTurns.min &&
    maxTurns <= limits.maxTurns.max;
  return isAllowed ? { ...lock, rules: { ...lock.rules, maxTurns } } : 'turnsOutOfRange';
}

function dealLock(values: Values, isPuzzle: boolean, language: string): Deal {
  // A puzzle's clues come from its seed, which keeps them the same on paper and on every page.
  const clues = isPuzzle && {
    level: oneOf(['2', '3'], values.level) && Number(values.level),
    seed: `clues ${Number(values.clues) || 1}`,
  };
  const isTooLarge = (rules: Rules): boolean => isPuzzle && !countCodes(rules).ok;
  if (!values.word?.trim()) {
    const choice = choose(mastermindKind, values);
    const fault = isTooLarge(choice.rules) ? 'tooManyCodes' : undefined;
    return { fault, props: { rules: shortest(choice, presets.password), ...clues } };
  }
  const found = lockFor(values.word, language);
  const lock = typeof found === 'string' || isPuzzle ? found : withTurns(found, values.turns);
  if (typeof lock === 'string') return { fault: lock, props: {} };
  if (isTooLarge(lock.rules)) return { fault: 'tooManyCodes', props: {} };
  const rules = differences(
    isPuzzle ? { ...lock.rules, maxTurns: presets.password.maxTurns } : lock.rules,
    presets.password,
  );
  // Giving up is how a half-played lock is cleared for the next player.
  return { lock, props: { rules, display: 'digits', allowGiveUp: true, ...clues } };
}

function deal(game: Game, values: Values, language: string): Deal {
  if (isLock(game)) return dealLock(values, game === 'puzzle', language);
  if (game === 'safari') return { props: {} };
  return { props: { rules: shortest(choose(bugBusterKind, values), bugPresets.classic) } };
}

export function planOf(values: Values, siteLanguage: string): Plan {
  const game = oneOf(GAMES, values.game) ?? 'mastermind';
  const language = oneOf(GAME_LANGUAGES, values.lang ?? siteLanguage) ?? 'en';
  const { props: dealt, lock, fault } = deal(game, values, language);
  const prize = (isLock(game) && values.prize?.trim()) || undefined;
  const isPrizeTooLong = (prize?.length ?? 0) > MOST_PRIZE_CHARACTERS;
  const coachesByDefault = game === 'puzzle';
  const coaches = values.coach ? values.coach === 'true' : coachesByDefault;
  const skin = oneOf(['plain'], values.skin);
  const props = {
    ...dealt,
    // The salt comes from the address, so a maker who copies the link again costs no player a game.
    scrambled: (lock ?? prize) && scramble({ secret: lock?.secret, prize }, values.scrambled ?? ''),
    skin,
    coach: coaches === coachesByDefault ? undefined : coaches,
    // A key of its own, so that two locks on one site do not share a save.
    storageKey: `${game}-${fingerprint(JSON.stringify(dealt))}`,
  };
  const setup: Setup = {
    game,
    language,
    theme: oneOf(['light', 'dark'], values.theme),
    tokens: tokensOf(values, !!skin),
    props: Object.fromEntries(
      Object.entries(props).filter(([, value]) => value !== undefined),
    ) as Setup['props'],
  };
  if (values.scrambled && isLock(game) && !unscramble(values.scrambled).ok)
    return { setup, fault: 'addressDamaged' };
  return { setup, lock, fault: fault ?? (isPrizeTooLong ? 'prizeTooLong' : undefined) };
}
