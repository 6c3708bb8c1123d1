import { createGame, play, toView } from '@games/core/mastermind';
import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Mastermind, MastermindSolver } from '..';
import { mastermindEs } from '../locales/es';
import { mastermindFr } from '../locales/fr';
import { field, guess, press, SECRET, show, status } from '../testing/play';

const all = (selector) => [...document.querySelectorAll(selector)];
const slot = (place) => document.querySelector(`[data-slot="${place}"]`);
const holes = () =>
  all('[data-slot]')
    .map((hole) => hole.textContent || '·')
    .join('');
const start = createGame({ secret: SECRET });

/** Changes the input as a browser does, at its selection. */
function input(inputType, text = '', back = 0) {
  const box = document.querySelector('input');
  const { value, selectionStart, selectionEnd } = box;
  const from =
    selectionStart === selectionEnd ? Math.max(0, selectionStart - back) : selectionStart;
  const caret = from + text.length;
  const target = {
    value: value.slice(0, from) + text + value.slice(selectionEnd),
    selectionStart: caret,
    selectionEnd: caret,
  };
  fireEvent.input(box, { target, inputType, data: text });
}

/** jsdom lays nothing out, so the holes are put side by side, 50 px each. */
function drag(handle, place) {
  all('[data-slot]').forEach((hole, at) => {
    hole.getBoundingClientRect = () => ({ left: at * 50, right: at * 50 + 49, top: 0, bottom: 50 });
  });
  const to = { clientX: place * 50 - 25, clientY: 25 };
  fireEvent.pointerDown(handle, { button: 0, clientX: 500, clientY: 500 });
  fireEvent.pointerMove(handle, to);
  fireEvent.pointerUp(handle, to);
}

const keyOf = (digit) => document.querySelector(`button[data-digit="${digit}"]`);
const GESTURES = {
  type: (text) => [...text].forEach((key) => input('insertText', key)),
  paste: (text) => input('insertFromPaste', text),
  key(key) {
    const isLeftToBrowser = fireEvent.keyDown(document.querySelector('input'), { key });
    if (isLeftToBrowser && key === 'Backspace') input('deleteContentBackward', '', 1);
  },
  select: (from, count) => document.querySelector('input').setSelectionRange(from, from + count),
  tapKey: (digit) => fireEvent.click(keyOf(digit)),
  tapHole: (place) => fireEvent.click(slot(place)),
  dragKey: (digit, place) => drag(keyOf(digit), place),
  dragPeg: (from, place) => drag(slot(from), place),
};
const { type, paste, key, tapHole, dragKey, dragPeg } = GESTURES;

describe('the row on show', () => {
  test('is the row that is played, or is refused for free, however it was made', () => {
    const digit = fc.integer({ min: 1, max: 9 });
    const place = fc.integer({ min: 1, max: 5 });
    const text = fc.string({ unit: fc.constantFrom(...'123456789123456789_ x'), maxLength: 7 });
    const keys = 'Backspace Delete ArrowLeft ArrowRight ArrowDown Home End'.split(' ');
    const step = (name, ...details) => fc.tuple(fc.constant(name), ...details);
    const gesture = fc.oneof(
      step('type', text),
      step('paste', text),
      step('key', fc.constantFrom(...keys)),
      step('select', fc.nat(5), fc.nat(5)),
      step('tapKey', digit),
      step('tapHole', place),
      step('dragKey', digit, place),
      step('dragPeg', place, place),
    );
    const seen = { played: 0, refused: 0 };
    const property = fc.property(fc.array(gesture, { minLength: 12, maxLength: 16 }), (steps) => {
      const onPlay = vi.fn();
      const onRefuse = vi.fn();
      cleanup();
      // Every other row is refused by the host, so that play goes on from full rows too.
      onPlay.mockImplementation(() =>
        onPlay.mock.calls.length % 2 ? { ok: false, error: { code: 'busy' } } : undefined,
      );
      show(<Mastermind view={toView(start)} onPlay={onPlay} onRefuse={onRefuse} />);
      for (const [name, ...details] of steps) {
        GESTURES[name](...details);
        const shown = holes();
        const isWhole = /^[1-9]{5}$/.test(shown) && !document.querySelector('.games-field > b');
        const [plays, refusals] = [onPlay.mock.calls.length, onRefuse.mock.calls.length];
        key('Enter');
        const sent = onPlay.mock.calls.slice(plays).map(([code]) => code.join(''));
        expect(sent).toEqual(isWhole ? [shown] : []);
        if (!isWhole) expect([holes(), onRefuse.mock.calls.length]).toEqual([shown, refusals + 1]);
        seen[isWhole ? 'played' : 'refused']++;
      }
    });
    const gapAndSpare = [
      ['type', '123456'],
      ['tapHole', 3],
      ['key', 'Backspace'],
    ];
    fc.assert(property, { seed: 29, numRuns: 15, examples: [[gapAndSpare]] });
    expect(Math.min(seen.played, seen.refused)).toBeGreaterThan(10);
  }, 60_000);

  test('has too few digits with a gap, whatever was typed past its end', () => {
    show(<Mastermind secret={SECRET} />);
    type('123456');
    tapHole(3);
    key('Backspace');
    key('Enter');
    expect([holes(), status()]).toEqual(['12·45', 'Too few digits: 4, and the password has 5.']);
  });

  test.each([
    ['1357', '13578'],
    ['1, 3', '13··8'],
    ['1x', '1x··8'],
    ['13579', '13579'],
  ])('with 8 held in place 5 takes the paste %s as %s', (text, shown) => {
    show(<Mastermind secret={SECRET} />);
    dragKey(8, 1);
    dragPeg(1, 5);
    key('ArrowDown');
    expect([holes(), slot(5).dataset.held]).toEqual(['····8', '']);
    paste(text);
    expect(holes()).toBe(shown);
  });
});

describe('what is entered while a guess is being checked', () => {
  async function typeAhead() {
    const answers = [];
    const onPlay = () => new Promise((resolve) => answers.push(resolve));
    const page = show(<Mastermind view={toView(start)} onPlay={onPlay} />);
    await userEvent.type(field(), '12345{ArrowDown}{Enter}61{Backspace}');
    press('7');
    await userEvent.click(field());
    await userEvent.paste('8');
    expect([holes(), status()]).toEqual(['12345', 'Checking…']);
    const answer = (given) => act(async () => answers.shift()(given));
    return { page, onPlay, answer };
  }

  test('is kept for the next row, around its held pegs', async () => {
    const { page, onPlay, answer } = await typeAhead();
    page.rerender(<Mastermind view={toView(play(start, [1, 2, 3, 4, 5]).value)} onPlay={onPlay} />);
    await answer();
    expect(holes()).toBe('678·5');
  });

  test('leaves a refused guess as it was, and waits for it to get through', async () => {
    const { answer } = await typeAhead();
    await answer({ ok: false, error: { code: 'failed' } });
    expect(holes()).toBe('12345');
    key('Enter');
    await answer();
    expect(holes()).toBe('678·5');
  });
});

describe('a game of colours', () => {
  const classic = (props) => show(<Mastermind rules="classic" secret="1234" {...props} />);

  test.each([
    [undefined, '2 in the right place. 2 in the wrong place.', 'red blue green yellow', /digit/i],
    [mastermindEs, '2 en su sitio. 2 en otro sitio.', 'roja azul verde amarilla', /cifra/i],
    [
      mastermindFr,
      '2 à la bonne place. 2 à la mauvaise place.',
      'rouge bleu vert jaune',
      /chiffre/i,
    ],
  ])('scores as its pins do, and names its colours', (messages, clue, code, digits) => {
    const { container } = classic({ messages });
    guess('1243');
    expect(status()).toContain(clue);
    expect(screen.getByRole('listitem').textContent).toContain(`${code}. ${clue}`);
    expect(keyOf(1).ariaLabel).toBe(`1 ${code.split(' ')[0]}`);
    for (const refused of ['', '12', '12345', '123x', '1239']) {
      guess(refused);
      expect(container.textContent).not.toMatch(digits);
    }
  });

  test('keeps a host’s own words', () => {
    classic({ messages: { correctDigits: '{count} hits.' } });
    guess('1243');
    expect(status()).toContain('4 hits. 2 of 4 correct locations.');
    cleanup();
    classic({ messages: { pinClue: '{exact} black.', colorNames: ['ash', 'ruby'] } });
    guess('1243');
    expect(screen.getByRole('listitem').textContent).toContain('ruby blue green yellow. 2 black.');
  });

  test('counts digits when it is shown as digits', () => {
    classic({ display: 'digits' });
    guess('1243');
    expect(status()).toContain('4 of 4 correct digits. 2 of 4 correct locations.');
  });
});

test('the solver keeps a guess that was typed over its own', async () => {
  const page = show(<MastermindSolver storageKey="typed-over" />);
  fireEvent.change(await screen.findByRole('textbox'), { target: { value: '97531' } });
  page.unmount();
  show(<MastermindSolver storageKey="typed-over" />);
  expect((await screen.findByRole('textbox')).value).toBe('97531');
});
