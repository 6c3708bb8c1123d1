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
  --alphabet TEXT  play with these 2 to 36 characters in place of digits
  --length N       the password's length, 2 to 8
  --secret TEXT    set a password; repeat the flag for later games
  -h, --help       show this help`;

const letters = (name: string): string => name.replace(/[\s_-]/g, '').toLowerCase();

export function parseOptions(args: string[]): Result<Options, string> {
  try {
    const { values } = parseArgs({
      args,
      options: {
        preset: { type: 'string', default: 'password' },
        seed: { type: 'string', default: randomSeed() },
        alphabet: { type: 'string' },
        length: { type: 'string' },
        secret: { type: 'string', multiple: true, default: [] },
        help: { type: 'boolean', short: 'h', default: false },
      },
    });
    const name = PRESET_NAMES.find((known) => letters(known) === letters(values.preset));
    if (!name)
      throw new Error(`--preset ${values.preset}: choose one of ${PRESET_NAMES.join(', ')}.`);
    // Dealing now reports a bad seed before the game begins.
    const { alphabet, length = presets[name].length } = values;
    const { rules } = createGame({
      rules: { ...presets[name], alphabet, length: Number(length) },
      seed: values.seed,
    });
    const secrets = values.secret.map((text) => {
      const secret = parseSecret(text, rules);
      if (!secret.ok) throw new Error(`--secret ${text}: ${explain(secret.error, rules)}`);
      return secret.value;
    });
    return { ok: true, value: { rules, seed: values.seed, secrets, help: values.help } };
  } catch (error) {
    return { ok: false, error: (error as Error).message };
  }
}
