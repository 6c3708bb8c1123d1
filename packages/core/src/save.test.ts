import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bugBuster, mastermind } from '.';
import { must } from './testing/helpers';

describe.each([
  ['mastermind', mastermind, [8, 9, 7, 3, 4]],
  ['bug-buster', bugBuster, { x: 2, y: 2 }],
  ['bug-buster-habits', bugBuster, { x: 2, y: 2 }],
])('a %s save', (name, { restore, save, toView, play }, move) => {
  const text = readFileSync(`${import.meta.dirname}/fixtures/${name}.v1.json`, 'utf8');
  const data = JSON.parse(text);
  const game = must(restore(text));
  const changed = (fields) => restore(JSON.stringify({ ...data, ...fields }));

  test('of version 1 opens whole, and goes on as the original would', () => {
    expect(toView(game).history).toHaveLength(2);
    expect(JSON.parse(save(game))).toEqual(data);
    expect(play(must(restore(save(game))), move)).toEqual(play(game, move));
  });

  test('opens as editors save it', () => {
    const edited = `\ufeff${JSON.stringify(data, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    expect(must(restore(edited))).toEqual(game);
  });

  test('names what is wrong with it', () => {
    expect(restore(text.slice(0, 40)).error).toEqual({ code: 'damaged', field: 'json' });
    expect(restore(text.padEnd(100_001)).error).toEqual({ code: 'too-long', limit: 100_000 });
    expect(changed({ version: 4 }).error).toEqual({ code: 'newer-version', version: 4 });
    expect(changed({ format: 'chess' }).error.code).toBe('wrong-format');
    expect(changed({ rules: { maxTurns: 99 } }).error.field).toBe('rules.maxTurns');
    expect(changed({ rules: { ...data.rules, maxTurns: 1 } }).error.field).toBe('moves.1');
  });

  test('never makes restore throw', () => {
    const field = (record) =>
      fc.dictionary(fc.constantFrom(...Object.keys(record)), fc.jsonValue(), { maxKeys: 1 });
    const input = fc.oneof(
      fc.anything(),
      fc.json(),
      field(data).map((change) => JSON.stringify({ ...data, ...change })),
      field(data.rules).map((change) =>
        JSON.stringify({ ...data, rules: { ...data.rules, ...change } }),
      ),
      fc
        .tuple(fc.nat(text.length), fc.string())
        .map(([at, junk]) => text.slice(0, at) + junk + text.slice(at + 1)),
    );
    fc.assert(
      fc.property(input, (value) => typeof restore(value).ok === 'boolean'),
      { seed: 1, numRuns: 3000 },
    );
  });
});
