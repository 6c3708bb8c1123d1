import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { Mastermind, MastermindBoard, useMastermind } from '..';
import { mastermindEs } from '../locales/es';
import { button, field, guess, press, SECRET, show, status } from '../testing/play';

test('reports each guess in the status and in its row', () => {
  show(<Mastermind secret={SECRET} rules={{ maxTurns: 3 }} />);
  guess('12345', '88331');
  expect(status()).toBe('2 of 5 correct digits. 2 of 5 correct locations. 1 guess remaining.');
  const rows = screen.getAllByRole('listitem');
  expect(rows).toHaveLength(2);
  expect(rows[0].textContent).toContain(
    'Guess 1: 1 2 3 4 5. 2 of 5 correct digits. 0 of 5 correct locations.',
  );
});

test('nothing on the page depends on the password until the game is over', () => {
  const play = (secret) => {
    const { container, unmount } = show(<Mastermind secret={secret} rules={{ maxTurns: 2 }} />);
    const pages = ['11122', '11122'].map((code) => (guess(code), container.innerHTML));
    unmount();
    return pages;
  };
  const [one, other] = [play(SECRET), play([3, 4, 5, 6, 7])];
  expect(one[0]).toBe(other[0]);
  expect(one[1]).not.toBe(other[1]);
});

test('a refusal costs no turn and keeps the text', () => {
  show(<Mastermind rules="bullsAndCows" />);
  guess('1123');
  expect(status()).toContain('1 is repeated');
  expect(field().value).toBe('1123');
  expect(screen.queryAllByRole('listitem')).toEqual([]);
});

test('an equal message is a new node, and typing does not repeat it', () => {
  show(<Mastermind />);
  const spoken = () => screen.getByRole('status').firstChild;
  guess('12');
  const first = spoken();
  fireEvent.change(field(), { target: { value: '13' } });
  expect(spoken()).toBe(first);
  guess('13');
  expect(spoken()).not.toBe(first);
  expect(status()).toBe(first.textContent);
});

test('the keypad enters, deletes and marks, and a full row waits for the button', () => {
  show(<Mastermind secret={SECRET} />);
  ['8', '9', '1', '2', 'Delete', 'Delete', 'Notes', '1', '7', '7, ruled out', 'Done'].forEach(
    press,
  );
  ['7, certain', '3', '4'].forEach(press);
  expect(button('1, ruled out')).toBeTruthy();
  expect([field().value, status()]).toEqual(['89734', '10 guesses remaining.']);
  press('Guess');
  expect(status()).toContain('The treasure is yours');
});

test('a shifted digit is entered, and shortcuts and Tab are left alone', async () => {
  show(<Mastermind />);
  button('5').focus();
  for (const keys of [{ key: '1', ctrlKey: true }, { key: 'f', ctrlKey: true }, { key: 'Tab' }]) {
    expect(fireEvent.keyDown(button('5'), keys)).toBe(true);
    expect(document.activeElement).toBe(button('5'));
  }
  await userEvent.keyboard('{Shift>}1{/Shift}');
  expect(field().value).toBe('1');
});

test('ends once, and yes deals another password with a clean board', () => {
  const onFinish = vi.fn();
  show(
    <Mastermind rules={{ length: 2, max: 2, maxTurns: 1 }} secret={[1, 2]} onFinish={onFinish} />,
  );
  ['Notes', '1'].forEach(press);
  guess('21');
  expect(status()).toContain("You'll never get my treasure! The password was 1 2.");
  expect(onFinish).toHaveBeenCalledExactlyOnceWith({
    view: expect.objectContaining({ status: 'lost' }),
    hintsUsed: 0,
    help: { hints: 0, undos: 0, wrongAnswers: 0 },
  });
  press('Yes');
  expect(document.querySelector('[data-note]')).toBeNull();
  guess('21');
  expect(onFinish.mock.calls.map(([{ view }]) => view.status)).toEqual(['lost', 'won']);
});

test('no fires onExit and says goodbye', () => {
  const onExit = vi.fn();
  show(<Mastermind secret={SECRET} onExit={onExit} />);
  guess('89734');
  press('No');
  expect(onExit).toHaveBeenCalledOnce();
  expect(status()).toBe('Thanks for playing.');
});

test('colour presets show black and white key pegs, and a digit on every peg', () => {
  show(<Mastermind rules="classic" secret={[1, 2, 3, 4]} />);
  guess('1122');
  const row = screen.getByRole('listitem');
  const pins = row.querySelector('[data-clue]').parentElement.children;
  expect([...pins].map((pin) => pin.dataset.clue)).toEqual([
    'exact',
    'misplaced',
    undefined,
    undefined,
  ]);
  const pegs = row.querySelectorAll('[data-digit]');
  expect([...pegs].map((peg) => peg.textContent)).toEqual(['1', '1', '2', '2']);
});

test('symbols are shown, spoken and accepted as typed', () => {
  show(
    <Mastermind
      rules={{ length: 2, max: 3 }}
      secret={[1, 2]}
      symbols={['🍎', '🍋', { content: <b />, label: 'plum' }]}
    />,
  );
  expect(button('plum')).toBeTruthy();
  guess('🍋 3');
  expect(screen.getByRole('listitem').textContent).toContain(
    'Guess 1: 🍋 plum. 1 of 2 correct symbols.',
  );
});

test('speaks Spanish, with its plurals', () => {
  show(<Mastermind secret={SECRET} rules={{ maxTurns: 2 }} messages={mastermindEs} />);
  expect(status()).toBe('2 intentos restantes.');
  guess('12345');
  expect(status()).toContain('1 intento restante.');
  expect(document.querySelector('[data-game]').lang).toBe('es');
});

test('the root takes a ref, a class, a style and data attributes', () => {
  const ref = createRef();
  const page = show(<Mastermind ref={ref} />);
  const ownClasses = [...ref.current.classList];
  expect(ownClasses).not.toEqual([]);
  page.rerender(<Mastermind ref={ref} className="mine" style={{ margin: 1 }} data-theme="dark" />);
  expect([...ref.current.classList]).toEqual([...ownClasses, 'mine']);
  expect(ref.current.matches('[data-game=mastermind][data-theme=dark][style]')).toBe(true);
});

test("a prop getter runs the user's handler first, which can stop the game's", () => {
  function Headless() {
    const game = useMastermind();
    return (
      <button
        {...game.getKeyProps(1, { onClick: (event) => event.shiftKey && event.preventDefault() })}
      >
        {game.draft}
      </button>
    );
  }
  show(<Headless />);
  fireEvent.click(button('1'), { shiftKey: true });
  press('1');
  expect(button('1').textContent).toBe('1');
});

test("a programmer's mistake throws, and says how to mend it", () => {
  expect(() => show(<MastermindBoard />)).toThrow('<MastermindBoard> must be inside <Mastermind>');
  expect(() => show(<Mastermind rules="clasic" />)).toThrow('one of password, classic');
});
