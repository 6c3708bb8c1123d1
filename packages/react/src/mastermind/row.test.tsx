import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import * as games from '..';
import { bugBusterEn, en, mastermindEn, toMastermindMessages } from '../locales/en';
import { mastermindEs } from '../locales/es';
import { button, field, guess, press, SECRET, show, status } from '../testing/play';

const { Mastermind, MastermindSecretEntry } = games;
const slot = (place) => document.querySelector(`[data-slot="${place}"]`);
const holes = () =>
  [...document.querySelectorAll('[data-slot]')].map((hole) => hole.textContent || '·').join('');
const tap = (...steps) =>
  steps.forEach((step) => (typeof step === 'number' ? fireEvent.click(slot(step)) : press(step)));
const game = (props) => show(<Mastermind secret={SECRET} {...props} />);
const WORD_LOCK = { rules: { alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', length: 4 }, secret: 'SALT' };

describe('the row', () => {
  test.each([
    ['{ArrowRight}{ArrowRight}7', '··7··'],
    ['{End}4{Home}89', '89··4'],
    ['12345{ArrowLeft}{ArrowLeft}9', '12395'],
    ['1245{ArrowLeft}{ArrowLeft}3', '12345'],
    ['12945{ArrowLeft}{ArrowLeft}{Backspace}3', '12345'],
    ['1{ArrowRight}3{ArrowRight}5{Backspace}{Backspace}', '1····'],
    ['1_3', '1·3··'],
    ['1 2 3 4 5', '12345'],
    ['12a', '12a··'],
    ['12345{Home}{ArrowRight}{Delete}', '1·345'],
    ['12345{Home}{ArrowRight}78', '17845'],
  ])('after the keys %s is %s', async (keys, shown) => {
    game();
    await userEvent.type(field(), keys);
    expect(holes()).toBe(shown);
  });

  test('Delete works at the caret, and on a chosen hole', () => {
    game();
    fireEvent.change(field(), { target: { value: '12945' } });
    field().setSelectionRange(3, 3);
    tap('Delete');
    expect(field().value).toBe('1245');
    tap('3', 2, 'Delete');
    expect(holes()).toBe('1·345');
  });

  test('held pegs carry over, outlast a reload, and are typed around', async () => {
    const page = game({ storageKey: 'game' });
    tap('8', 'Hold', ...'1734', 3, 3, 'Guess');
    expect(holes()).toBe('8·7··');
    page.unmount();
    game({ storageKey: 'game' });
    expect([1, 2, 3].map((place) => slot(place).dataset.held)).toEqual(['', undefined, '']);
    await userEvent.type(field(), '1{Backspace}93{ArrowDown}5{Enter}');
    expect(screen.getAllByRole('listitem')[1].textContent).toContain('8 9 7 3 5');
    expect(holes()).toBe('8·73·');
    tap(1, '2');
    expect(slot(1).dataset.held).toBeUndefined();
  });

  test('a past row is copied, and with confirmRepeats playing it takes a second press', () => {
    game({ confirmRepeats: true });
    guess('12345');
    tap('Copy guess 1', 'Guess');
    expect([holes(), status()]).toEqual([
      '12345',
      'That was guess 1. Send it again to spend a turn on it.',
    ]);
    tap('Guess');
    expect(status()).toContain('8 guesses remaining');
  });

  test.each([
    [0, 5, '9', '9····'],
    [1, 3, '9', '19·45'],
    [0, 5, 'Delete', '·····'],
  ])('with %i to %i selected, the key %s gives %s', (start, end, key, shown) => {
    game();
    tap(...'12345');
    field().setSelectionRange(start, end);
    tap(key);
    expect(holes()).toBe(shown);
  });

  test('a full row still shows an active hole', () => {
    game();
    tap(5, '4', 1, ...'1236');
    expect([holes(), document.querySelector('[data-active]').dataset.slot]).toEqual(['12364', '5']);
  });

  test('has one input, in the default layout and beside the released parts', () => {
    for (const parts of [
      undefined,
      [<games.MastermindBoard key="a" />, <games.MastermindEntry key="b" />],
    ]) {
      const page = game({ children: parts });
      tap(2);
      fireEvent.input(field(), { target: { value: '5' }, inputType: 'insertText', data: '5' });
      expect(holes()).toBe('·5···');
      page.unmount();
    }
  });
});

test('notes by place are closed at first, show on rows and keys, are saved, and can warn', async () => {
  const page = game({ storageKey: 'game' });
  guess('72345');
  expect(screen.queryByRole('grid')).toBeNull();
  tap('Notes', 'Grid of notes');
  await screen.findByRole('grid');
  tap('7 in place 1', '3 in place 4', '3 in place 4, not here');
  page.unmount();
  game({ storageKey: 'game', checkNotes: true });
  const pegs = [...screen.getByRole('listitem').querySelectorAll('[data-digit]')];
  expect(pegs.map((peg) => peg.dataset.note)).toEqual([
    'ruled-out',
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
  expect([pegs[0].dataset.mark, button('3').dataset.mark]).toEqual(['not-here', 'in']);
  tap('7');
  expect(screen.getByText('Your notes rule out 7 in place 1.').ariaLive).toBe('polite');
  tap(1, ...'8912');
  expect([
    screen.getByText('Your notes put 3 in place 4.').tagName,
    slot(4).dataset.conflict,
  ]).toEqual(['P', '']);
  tap('4', 'Guess');
  expect(status()).toContain('8 guesses remaining');
});

describe('letters and pictures', () => {
  test.each([
    [undefined, /digit/i, 'letters'],
    [mastermindEs, /cifra/i, 'letras'],
  ])('a word lock never talks of digits', (messages, digits, letters) => {
    const { container } = game({ ...WORD_LOCK, messages });
    const said = ['', 's4lt', 'sal', 'salty', 'tale', 'salt'].map((text) => {
      if (text === '') expect(field().inputMode).toBe('text');
      guess(text);
      return (
        container.textContent + [...container.querySelectorAll('[title]')].map(({ title }) => title)
      );
    });
    expect(said.join()).not.toMatch(digits);
    expect(said[2]).toContain(letters);
    expect(container.firstChild.dataset.status).toBe('won');
  });

  test('symbols that are letters are shown and typed as letters', () => {
    show(<Mastermind rules="classic" symbols={[...'AELPST']} secret="tale" />);
    tap('S', 'A', 'L');
    expect(field().value).toBe('SAL');
    guess('tal');
    expect(status()).toContain('Too few letters');
    guess('tale');
    expect(status()).toContain('4 in the right place.');
  });

  test('a bad secret or alphabet names its cause', () => {
    expect(() => game({ ...WORD_LOCK, secret: 'S4LT' })).toThrow('"4"');
    expect(() => game({ rules: { alphabet: 'ABCDEA' } })).toThrow('“A” twice');
  });

  test('a password is set unseen, and its refusal gives nothing away', () => {
    const onSecret = vi.fn();
    const { container } = show(<MastermindSecretEntry onSecret={onSecret} />);
    const row = () =>
      container
        .querySelector('[data-part=board]')
        .innerHTML.replace(/ (value|data-active|aria-current)="\w*"/g, '');
    tap(...'88734', 'Lock it');
    const first = row();
    expect(status()).toBe('One digit is repeated. Use each once.');
    tap(2, '9');
    expect([row(), container.querySelector('input').type]).toEqual([first, 'password']);
    tap('Show');
    expect(holes()).toBe('89734');
    tap('Lock it');
    expect([onSecret.mock.calls, holes()]).toEqual([[[SECRET]], '·····']);
  });
});

describe('styling', () => {
  test('classNames reach pegs, keys, rows and cells', () => {
    const classNames = { peg: 'p', key: 'k', row: 'r', cell: 'c' };
    game({ classNames });
    guess('12345');
    show(<games.BugBuster classNames={classNames} />);
    const count = (selector) => document.querySelectorAll(selector).length;
    expect(
      ['.p[data-digit]', 'button.k', '.r[data-turn]', '.r[role=row]', '.c[data-x]'].map(count),
    ).toEqual([5, 9, 10, 4, 16]);
  });
});

describe('a language', () => {
  const polish = JSON.parse(JSON.stringify(en));
  polish.common.lang = 'pl';
  polish.mastermind.guessesLeft =
    '{count, plural, one {# próba} few {# próby} many {# prób} other {# próby}}';

  test('is plain data, with plurals of its own', () => {
    expect(JSON.parse(JSON.stringify(en))).toEqual(en);
    expect([1, 3, 5].map(toMastermindMessages(polish).guessesLeft)).toEqual([
      '1 próba',
      '3 próby',
      '5 prób',
    ]);
    expect([mastermindEn.tooFew(1, 5), bugBusterEn.movesLeft(1)]).toEqual([
      'Too few digits: 1, and the password has 5.',
      '1 move remaining.',
    ]);
  });

  test('falls back to English for what it lacks, and is told of a text that drops its details', () => {
    const { row, ...older } = polish;
    expect(toMastermindMessages(older).hold).toBe(row.hold);
    expect(() => toMastermindMessages({ ...polish, row: { ...row, copyRow: 'Kopiuj' } })).toThrow(
      'row.copyRow',
    );
  });

  test('keeps a host’s own wording in a game of letters', () => {
    game({ ...WORD_LOCK, messages: { ...mastermindEs, tooFew: () => 'Mine' } });
    guess('a');
    expect(status()).toBe('Mine');
  });
});
