import { isCount, isObject } from '../formats/rules';

export type Note = 'ruled-out' | 'certain';

/** The key of a note on a symbol in one place. Places count from 1. */
export const placeKey = (symbol: number, place: number): string => `${symbol}@${place}`;

/** The help that a player had, as a teacher would count it. */
export type Help = {
  /** One for each hint, however many presses it took. */
  readonly hints: number;
  readonly undos: number;
  /** In a lock, the different answers that did not open it. */
  readonly wrongAnswers: number;
};

/** What the coach has said. */
export type Coaching = {
  /** The facts that the player has been told, such as `absent 3` or `at 7@2`. */
  readonly told: readonly string[];
  /** The latest hint. The solver finds it again from its `id`. */
  readonly hint?: {
    readonly turn: number;
    /** Only release f112e6f wrote `rows`, and it wrote no `id`. */
    readonly stage: 'rows' | 'fact' | 'guess';
    readonly id?: readonly number[];
    /** The player has put it away, and can look again at no cost. */
    readonly closed?: boolean;
    /** The player has written it in their notes, so the next hint is a new one. */
    readonly noted?: boolean;
  };
};

/** What a player adds to a game. A field that the first release did not have is optional. */
export type Marks = {
  /** Drawn for each new save, so that one player's copy is never taken for another's. */
  id?: string;
  /** When a finished game was last changed, in milliseconds since 1970, if it may give way to newer ones. */
  endedAt?: number;
  hintsUsed: number;
  help?: Pick<Help, 'hints' | 'undos'>;
  /** Moves and undos so far. Unlike the number of moves, it never goes down. */
  steps?: number;
  /** Goes up with every change, so that of two copies with the same steps the later shows. */
  edits?: number;
  /** The turn of the latest hint, and how many of its steps were shown. */
  hintedTurn?: number;
  hintStep?: number;
  exited?: boolean;
  /** The player is not to be offered the rules again. */
  knowsRules?: boolean;
  /** The row being built, as text. */
  draft?: string;
  notes: Readonly<Record<string, Note>>;
  placeNotes?: Readonly<Record<string, Note>>;
  holds?: Readonly<Record<number, number>>;
  coaching?: Coaching;
  oddsShown?: boolean;
  /** The player has turned the safari's coach on, or off. */
  coached?: boolean;
};

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string';
const isSwitch: Check = (value) => typeof value === 'boolean';
const isNote: Check = (value) => value === 'ruled-out' || value === 'certain';

const recordOf =
  (keys: RegExp, isItem: Check): Check =>
  (value) =>
    isObject(value) && Object.entries(value).every(([key, item]) => keys.test(key) && isItem(item));

const isHint: Check = (hint) =>
  isObject(hint) &&
  isCount(hint.turn) &&
  (hint.id === undefined || (Array.isArray(hint.id) && hint.id.every(isCount))) &&
  ['rows', 'fact', 'guess'].includes(hint.stage as string);

const isCoaching: Check = (coaching) =>
  isObject(coaching) &&
  Array.isArray(coaching.told) &&
  coaching.told.every(isText) &&
  (coaching.hint === undefined || isHint(coaching.hint));

/** By hand, since a schema library would be in every game's bundle. */
function checks(): Record<keyof Marks, Check> {
  return {
    id: (id) => typeof id === 'string' && /^[\w-]{1,64}$/.test(id),
    endedAt: isCount,
    hintsUsed: isCount,
    help: (help) => isObject(help) && isCount(help.hints) && isCount(help.undos),
    steps: isCount,
    edits: isCount,
    hintedTurn: isCount,
    hintStep: isCount,
    exited: isSwitch,
    knowsRules: isSwitch,
    draft: isText,
    notes: recordOf(/^\w+$/, isNote),
    placeNotes: recordOf(/^\d+@\d$/, isNote),
    holds: recordOf(/^\d$/, isCount),
    coaching: isCoaching,
    oddsShown: isSwitch,
    coached: isSwitch,
  };
}

export function readMarks(data: Record<string, unknown>): { marks: Marks; damagedMarks: string[] } {
  const marks: Record<string, unknown> & Marks = { hintsUsed: 0, notes: {} };
  const damagedMarks: string[] = [];
  for (const [name, isWhole] of Object.entries(checks())) {
    if (isWhole(data[name])) marks[name] = data[name];
    else if (name in data || name in marks) damagedMarks.push(name);
  }
  return { marks, damagedMarks };
}

/** Earlier releases kept one count, and called all of it hints. */
export function helpIn({ help, hintsUsed }: Marks): Pick<Help, 'hints' | 'undos'> {
  return help ?? { hints: hintsUsed, undos: 0 };
}
