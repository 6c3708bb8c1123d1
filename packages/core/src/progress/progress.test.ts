import fc from 'fast-check';
import { expect, test } from 'vitest';
import { furthest, readProgress } from '.';
import * as bugBuster from '../bug-buster';
import * as mastermind from '../mastermind';
import * as puzzle from '../puzzle';
import * as safari from '../safari';

const rules = mastermind.presets.password;
const wrap = (origin, save, more) =>
  JSON.stringify({
    version: 1,
    origin: JSON.stringify(origin),
    round: 0,
    save,
    notes: {},
    hintsUsed: 0,
    ...more,
  });

function stored(guesses, more, secret = '89734') {
  const game = guesses.reduce(
    (before, guess) => mastermind.play(before, guess).value,
    mastermind.createGame({ secret }),
  );
  return wrap([rules, null, null], mastermind.save(game), more);
}

function expectKept(kept, other) {
  expect([furthest(kept, other), furthest(other, kept)]).toEqual([kept, kept]);
}

test('every game is read under its data-game', () => {
  const made = puzzle.createPuzzle({ level: 1, seed: 'a' }).value;
  const lock = puzzle.play(puzzle.createGame(made), '11111').value;
  const bug = bugBuster.createGame({ seed: 'a' });
  const bugs = safari.play(safari.createGame({ seed: 'a' }), 'watch').value;
  const texts = [
    stored(['12345'], { hintsUsed: 4, help: { hints: 1, undos: 1 } }),
    wrap(['puzzle', rules, [1, 'a', null]], puzzle.save(lock)),
    wrap([bug.rules, 'a'], bugBuster.save(bug), { hintsUsed: 2 }),
    wrap([bugs.rules, 'a'], safari.save(bugs)),
    wrap(['solver', rules], '[{"guess":[1,2,3,4,5],"exact":5,"misplaced":0}]'),
  ];
  expect(texts.map((text) => readProgress(text).value)).toMatchObject([
    { game: 'mastermind', moves: 1, help: { hints: 1, undos: 1, wrongAnswers: 0 } },
    { game: 'mastermind-puzzle', moves: 1, seed: 'a', help: { wrongAnswers: 1 } },
    { game: 'bug-buster', view: bugBuster.toView(bug), help: { hints: 2 } },
    { game: 'safari', moves: 1, seed: 'a' },
    { game: 'mastermind-solver', view: { status: 'won' } },
  ]);
  expect(JSON.stringify(readProgress(texts[0]))).not.toContain('secret');
});

const NESTED = '['.repeat(5000) + ']'.repeat(5000);

test.each([
  ['origin', stored([], { origin: NESTED })],
  ['save.json', stored([], { save: NESTED })],
  ['json', stored([], { coaching: { told: [], more: 0 } }).replace('"more":0', `"more":${NESTED}`)],
])('%s that nests 5,000 arrays is damaged', (field, text) => {
  expect(readProgress(text).error).toEqual({ code: 'damaged', field });
  expectKept(stored([]), text);
});

test('of games that were dealt apart, a finished one is kept before an unplayed one', () => {
  expectKept(stored(['89734']), stored([], { round: 3 }, '12345'));
});

test.each([
  ['id', { id: 7 }],
  ['coaching', { coaching: { told: [], hint: { turn: 1, stage: 'x' } } }],
  ['coaching', { coaching: { told: [3] } }],
  ['notes', { notes: { 1: 'maybe' } }],
  ['notes', { notes: undefined }],
  ['placeNotes', { placeNotes: { x: 'certain' } }],
  ['holds', { holds: { 0: -1 } }],
  ['hintsUsed', { hintsUsed: -1 }],
  ['help', { help: { hints: '1' } }],
  ['draft', { draft: 12 }],
  ['round', { round: 0.5 }],
  ['origin', { origin: '{}' }],
  ['save.json', { save: '{' }],
])('damaged %s is named: %j', (field, more) => {
  expect(readProgress(stored([], more)).error).toEqual({ code: 'damaged', field });
});

test('other text is refused with its cause, and never throws', () => {
  const texts = [
    stored([], { version: 2 }),
    stored([], { save: '' }),
    mastermind.save(mastermind.createGame({ seed: 'a' })),
    ' '.repeat(200_001),
    null,
  ];
  expect(texts.map((text) => readProgress(text).error.code)).toEqual([
    'newer-version',
    'held-by-host',
    'wrong-format',
    'too-long',
    'damaged',
  ]);
  const fields = Object.keys(JSON.parse(stored([])));
  const isRead = (field, value) => readProgress(stored([], { [field]: value })).ok;
  fc.assert(
    fc.property(
      fc.constantFrom(...fields),
      fc.jsonValue(),
      (field, value) => typeof isRead(field, value) === 'boolean',
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('a played game beats a blank one, even of a later deal elsewhere', () => {
  expectKept(stored(['12345']), stored([], { edits: 50, notes: { 1: 'certain' } }));
  expectKept(stored(['12345']), stored([], { round: 5 }, '12346'));
  const hint = { told: [], hint: { turn: 1, stage: 'guess' } };
  expectKept(stored(['12345']), stored([], { hintsUsed: 3, coaching: hint }));
});

test('a finished game beats its beginning, and gives way to the next one dealt', () => {
  const won = stored(['12345', '89734'], { line: 'a' });
  expectKept(won, stored(['12345'], { hintsUsed: 9 }));
  expectKept(stored([], { line: 'a', round: 1 }, '12346'), won);
  expectKept(stored([], { line: 'a', retries: 1 }), stored(['12345'], { line: 'a' }));
});

test('an undo is not mistaken for an older copy, in any release', () => {
  const before = ['12345', '23456'];
  expectKept(stored(['12345'], { steps: 3 }), stored(before, { steps: 2 }));
  expectKept(stored(['12345'], { hintsUsed: 1 }), stored(before));
  expectKept(stored([], { hintsUsed: 2 }), stored(before));
});

test('damaged text loses, and a newer version’s is kept for it', () => {
  expectKept(stored([]), '{"version":1,"sa');
  expectKept('{"version":2}', stored(['12345']));
  expectKept(stored(['12345'], { draft: 5 }), stored([]));
});

test('copies of one deal are in one order, however they meet', () => {
  const copy = fc
    .record({
      guesses: fc.subarray(['12345', '23456', '34567', '89734']),
      marks: fc.record(
        { hintsUsed: fc.nat(2), steps: fc.nat(5), edits: fc.nat(2), retries: fc.nat(1) },
        { requiredKeys: [] },
      ),
    })
    .map(({ guesses, marks }) => stored(guesses, marks));
  fc.assert(
    fc.property(copy, copy, copy, (a, b, c) => {
      expect(furthest(a, b)).toBe(furthest(b, a));
      expect(furthest(furthest(a, b), c)).toBe(furthest(a, furthest(b, c)));
      expect(readProgress(a).value.deal).toBe(readProgress(b).value.deal);
    }),
    { seed: 1, numRuns: 300 },
  );
});
