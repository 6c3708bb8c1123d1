import { hash, shortHash } from '../random';
import { fail, ok, type Result } from '../result';
import { damaged, type SaveError } from './file';

/** What a word lock keeps from its player until a win. */
export type LockContents = { readonly secret?: string; readonly prize?: string };

const VERSION = 1;

/** Its own inverse. */
const stir = (bytes: number[], key: string): number[] =>
  bytes.map((byte, index) => (byte ^ hash(key, index)) & 0xff);

/**
 * Text that is safe in a link: the version, a salt, a checksum and the stirred contents, with dashes between.
 * It hides them from a glance, and not from someone with developer tools.
 * @example scramble({ secret: 'BOOK', prize: 'The key is under the mat.' }, randomSeed())
 */
export function scramble({ secret, prize }: LockContents, seed: string): string {
  const json = JSON.stringify([secret ?? '', prize ?? '']);
  const salt = shortHash(seed);
  const key = `${salt}-${shortHash(salt + json)}`;
  const characters = stir([...new TextEncoder().encode(json)], key).map((byte) =>
    String.fromCharCode(byte),
  );
  const body = btoa(characters.join('')).replace(/=/g, '').replace(/\+/g, '-').replace(/\//g, '_');
  return `${VERSION}-${key}-${body}`;
}

/** Ignores the spaces and closing punctuation that messages add to links. Never throws. */
export function unscramble(text: string): Result<LockContents, SaveError> {
  try {
    const whole = text.replace(/\s/g, '');
    const version = parseInt(whole);
    if (version > VERSION && whole.startsWith(`${version}-`))
      return fail({ code: 'newer-version', version });
    const [, salt = '', checksum, body = ''] = /^1-(\w+)-(\w+)-([\w-]+)/.exec(whole) ?? [];
    const bytes = [...atob(body.replace(/-/g, '+').replace(/_/g, '/'))].map((character) =>
      character.charCodeAt(0),
    );
    const json = new TextDecoder().decode(Uint8Array.from(stir(bytes, `${salt}-${checksum}`)));
    const [secret, prize] = JSON.parse(json) as unknown[];
    const isWhole =
      shortHash(salt + json) === checksum &&
      typeof secret === 'string' &&
      typeof prize === 'string';
    return isWhole
      ? ok({ ...(secret && { secret }), ...(prize && { prize }) })
      : damaged('scrambled');
  } catch {
    return damaged('scrambled');
  }
}
