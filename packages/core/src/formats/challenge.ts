import * as v from 'valibot';
import * as bugBuster from '../bug-buster';
import * as mastermind from '../mastermind';
import { hash } from '../random';
import { fail, ok, type Result } from '../result';
import { codeFrom, codeText } from './code-text';
import { damaged, type SaveError } from './file';
import { expand, shorten } from './preset-name';

/** A game to send to a friend. */
export type Challenge =
  | {
      readonly game: 'mastermind';
      readonly rules: mastermind.Rules;
      readonly secret: mastermind.Code;
    }
  | { readonly game: 'bug-buster'; readonly rules: bugBuster.Rules; readonly seed: string };

/** Version 2 is for rules with an alphabet. */
const NEWEST_VERSION = 2;
const MAX_TOKEN_LENGTH = 10_000;

const payloadSchema = v.tuple([v.picklist(['m', 'b']), v.unknown(), v.string()]);

const checksum = (json: string): string => (hash(json, 0) >>> 0).toString(36).padStart(7, '0');

/** Its own inverse. It hides a password from a glance, not from anyone who reads this file. */
const mask = (bytes: Uint8Array, key: string): Uint8Array =>
  bytes.map((byte, index) => byte ^ hash(key, index));

/** Text that is safe in a link: the version, a dash, a checksum and the masked game. */
export function encodeChallenge(challenge: Challenge): string {
  const json = JSON.stringify(
    challenge.game === 'mastermind'
      ? ['m', shorten(mastermind.presets, challenge.rules), codeText(challenge.secret)]
      : ['b', shorten(bugBuster.presets, challenge.rules), challenge.seed],
  );
  const key = checksum(json);
  const base64 = btoa(String.fromCharCode(...mask(new TextEncoder().encode(json), key)));
  const version = challenge.game === 'mastermind' && challenge.rules.alphabet ? 2 : 1;
  return `${version}-${key}${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Throws if anything is amiss. */
function unpack(key: string, body: string): Challenge {
  const binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
  const json = new TextDecoder().decode(
    mask(
      Uint8Array.from(binary, (character) => character.charCodeAt(0)),
      key,
    ),
  );
  if (checksum(json) !== key) throw new Error('The checksum differs.');
  const [game, rules, deal] = v.parse(payloadSchema, JSON.parse(json));
  if (game === 'm') {
    const dealt = mastermind.createGame({
      rules: expand(mastermind.presets, rules) as mastermind.Rules,
      secret: codeFrom(deal),
    });
    return { game: 'mastermind', rules: dealt.rules, secret: dealt.secret };
  }
  const dealt = bugBuster.createGame({
    rules: expand(bugBuster.presets, rules) as bugBuster.Rules,
    seed: deal,
  });
  return { game: 'bug-buster', rules: dealt.rules, seed: dealt.seed };
}

/** Ignores the spaces and closing punctuation that messages add to links. Never throws. */
export function decodeChallenge(token: string): Result<Challenge, SaveError> {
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
