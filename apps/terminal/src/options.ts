import { parseArgs } from 'node:util';
import { randomSeed, type Result } from '@games/core';
import { createGame, parseSecret, presets } from '@games/core/mastermind';
import type { Code, PresetName, Rules } from '@games/core/mastermind';
import { explain } from './text';

export type Options = { rules: Rules; seed: string; secrets: Code[]; help: boolean };

const PRESET_NAMES = Object.keys(presets) as PresetName[];

export const HELP = `Usage: mastermind [options]

Crack the password. After each guess you learn how many of its digits are in the
password, and how many of those are in the right place. Type "hint" for a
fact that follows from the clues, and again for a guess. Type "quit" to give up.
Where those words could be guesses, type "/hint" and "/quit".

  --preset NAME    ${PRESET_NAMES.join(', ')} (default: password)
  --seed TEXT      deal the same passwords on every run
  --alphabet TEXT  play with these 2 to 36 characters in place of digits;
                   A-Z stands for the whole range
  --length N       the password's length, 2 to 8
  --repeats        let the password use a symbol more than once
  --secret TEXT    set a password; repeat the flag for later games
  -h, --help       show this help`;

const letters = (name: string): string => name.replace(/[\s_-]/g, '').toLowerCase();

/** A hyphen is a symbol like any other, unless it joins two digits, two capitals or two small letters. */
function expandRanges(alphabet: string): string {
  return alphabet.replace(/\d-\d|\p{Lu}-\p{Lu}|\p{Ll}-\p{Ll}/gu, (range) => {
    const [first = 0, , last = 0] = [...range].map((character) => character.codePointAt(0));
    if (last <= first)
      throw new Error(`--alphabet ${range}: a range must run upwards, as A-Z does.`);
    const all = Array.from({ length: last - first + 1 }, (_, at) =>
      String.fromCodePoint(first + at),
    );
    return all.filter((character) => /[\p{L}\d]/u.test(character)).join('');
  });
}

export function parseOptions(args: string[]): Result<Options, string> {
  try {
    const { values } = parseArgs({
      args,
      options: {
        preset: { type: 'string', default: 'password' },
        seed: { type: 'string', default: randomSeed() },
        alphabet: { type: 'string' },
        length: { type: 'string' },
        repeats: { type: 'boolean', default: false },
        secret: { type: 'string', multiple: true, default: [] },
        help: { type: 'boolean', short: 'h', default: false },
      },
    });
    const name = PRESET_NAMES.find((known) => letters(known) === letters(values.preset));
    if (!name)
      throw new Error(`--preset ${values.preset}: choose one of ${PRESET_NAMES.join(', ')}.`);
    // Dealing now reports a bad seed before the game begins.
    const { length = presets[name].length } = values;
    const alphabet = values.alphabet && expandRanges(values.alphabet);
    const repeats = values.repeats ? 'anywhere' : presets[name].repeats;
    const { rules } = createGame({
      rules: { ...presets[name], alphabet, repeats, length: Number(length) },
      seed: values.seed,
    });
    const secrets = values.secret.map((text) => {
      const secret = parseSecret(text, rules);
      if (secret.ok) return secret.value;
      const remedy = secret.error.code === 'repeated' ? ' Or add --repeats.' : '';
      throw new Error(`--secret ${text}: ${explain(secret.error, rules)}${remedy}`);
    });
    return { ok: true, value: { rules, seed: values.seed, secrets, help: values.help } };
  } catch (error) {
    const { message } = error as Error;
    // Core names the rule, which here is a flag.
    return { ok: false, error: message.replace('repeats is anywhere', 'you add --repeats') };
  }
}
