import * as v from 'valibot';
import * as bugBuster from '../bug-buster';
import * as mastermind from '../mastermind';
import { checkCode } from '../mastermind/code';
import { isImpossible } from '../mastermind/feedback';
import { hash } from '../random';
import { fail, ok, type Result } from '../result';
import { codeFrom, codeText } from './code-text';
import { damaged, type SaveError } from './file';
import { shorten } from './preset-name';
import { rulesOrThrow } from './rules';

/** A game to send to a friend. The union is open: a later release may add a `game`. */
export type AnyChallenge =
  | {
      readonly game: 'mastermind';
      readonly rules: mastermind.Rules;
      readonly secret: mastermind.Code;
    }
  | { readonly game: 'bug-buster'; readonly rules: bugBuster.Rules; readonly seed: string }
  | {
      readonly game: 'mastermind-puzzle';
      readonly rules: mastermind.Rules;
      readonly clues: readonly mastermind.Turn[];
    };

/** Version 2 is for rules with an alphabet, and 3 for a lock. */
const NEWEST_VERSION = 3;
const MAX_TOKEN_LENGTH = 10_000;

const payloadSchema = v.tuple([v.picklist(['m', 'b', 'p']), v.unknown(), v.string()]);

const checksum = (json: string): string => (hash(json, 0) >>> 0).toString(36).padStart(7, '0');

/** Its own inverse. It hides a password from a glance, not from anyone who reads this file. */
const mask = (bytes: Uint8Array, key: string): Uint8Array =>
  bytes.map((byte, index) => byte ^ hash(key, index));

/** A clue is written as its guess and then its two counts, so a lock's link holds no secret. */
function clueFrom(text: string, rules: mastermind.Rules): mastermind.Turn {
  const [exact = NaN, misplaced = NaN] = codeFrom(text.slice(-2));
  const clue = { guess: codeFrom(text.slice(0, -2)), exact, misplaced };
  const isClue = checkCode(clue.guess, rules, 'guess').ok && !isImpossible(clue, rules);
  if (!isClue || exact === rules.length) throw new Error('No lock has this clue.');
  return clue;
}

function pack(challenge: AnyChallenge): { version: number; payload: unknown[] } {
  if (challenge.game === 'bug-buster') {
    const rules = shorten(bugBuster.presets, challenge.rules);
    return { version: 1, payload: ['b', rules, challenge.seed] };
  }
  const rules = shorten(mastermind.presets, challenge.rules);
  if (challenge.game === 'mastermind') {
    const version = challenge.rules.alphabet ? 2 : 1;
    return { version, payload: ['m', rules, codeText(challenge.secret)] };
  }
  const clues = challenge.clues.map(({ guess, exact, misplaced }) =>
    codeText([...guess, exact, misplaced]),
  );
  return { version: 3, payload: ['p', rules, clues.join(' ')] };
}

/** Text that is safe in a link: the version, a dash, a checksum and the masked game. */
export function encodeChallenge(challenge: AnyChallenge): string {
  const { version, payload } = pack(challenge);
  const json = JSON.stringify(payload);
  const key = checksum(json);
  const base64 = btoa(String.fromCharCode(...mask(new TextEncoder().encode(json), key)));

  return `${version}-${key}${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Throws if anything is amiss. */
function unpack(key: string, body: string): AnyChallenge {
  const binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
  const json = new TextDecoder().decode(
    mask(
      Uint8Array.from(binary, (character) => character.charCodeAt(0)),
      key,
    ),
  );
  if (checksum(json) !== key) throw new Error('The checksum differs.');
  const [game, rules, deal] = v.parse(payloadSchema, JSON.parse(json));
  if (game === 'p') {
    const parsed = rulesOrThrow(mastermind.parseRules(rules));
    const clues = deal.split(' ').map((text) => clueFrom(text, parsed));
    if (clues.length >= mastermind.limits.maxTurns.max) throw new Error('Too many clues.');
    return { game: 'mastermind-puzzle', rules: parsed, clues };
  }
  if (game === 'm') {
    const dealt = mastermind.createGame({
      rules: rules as mastermind.Rules,
      secret: codeFrom(deal),
    });
    return { game: 'mastermind', rules: dealt.rules, secret: dealt.secret };
  }
  const dealt = bugBuster.createGame({
    rules: rules as bugBuster.Rules,
    seed: deal,
  });
  return { game: 'bug-buster', rules: dealt.rules, seed: dealt.seed };
}

/** Ignores the spaces and closing punctuation that messages add to links. Never throws. */
export function readChallenge(token: string): Result<AnyChallenge, SaveError> {
  try {
    if (token.length > MAX_TOKEN_LENGTH) return fail({ code: 'too-long', limit: MAX_TOKEN_LENGTH });
    const [, version, key = '', body = ''] =
      /^(\d+)-(.{0,7})([\w-]*)/.exec(token.replace(/\s/g, '')) ?? [];
    if (Number(version) > NEWEST_VERSION)
      return fail({ code: 'newer-version', version: Number(version) });
    return Number(version) >= 1 ? ok(unpack(key, body)) : damaged('link');
  } catch {
    return damaged('link');
  }
}
