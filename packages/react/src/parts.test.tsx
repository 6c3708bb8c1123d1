// Layouts that a host makes from the parts.
import { createGame, play, toView } from '@games/core/mastermind';
import { act, fireEvent, screen } from '@testing-library/react';
import { createRef, forwardRef, Profiler, useLayoutEffect, useRef } from 'react';
import { expect, test, vi } from 'vitest';
import * as games from '.';
import { Mastermind, MastermindBoard, MastermindButton, MastermindKeypad } from '.';
import { MastermindPuzzle, MastermindRoot, MastermindStatus } from '.';
import { useMastermind, useMastermindState } from '.';
import { button, field, guess, press, pressInTurn, SECRET, show, status } from './testing/play';

const YourButton = forwardRef(function YourButton(props, ref) {
  return <button {...props} ref={ref} className={`yours ${props.className ?? ''}`.trim()} />;
});
const actionsOnShow = () =>
  [...document.querySelectorAll('[data-action]')].map(({ dataset }) => dataset.action);

test('a compact game plays with the host’s own button', () => {
  const [ours, theirs, onClick] = [createRef(), createRef(), vi.fn()];
  show(
    <Mastermind secret={SECRET}>
      <MastermindBoard field rows="played" />
      <MastermindStatus />
      <MastermindKeypad>
        <MastermindButton action="delete" />
        <MastermindButton action="submit" asChild ref={ours}>
          <YourButton ref={theirs} onClick={onClick}>
            Go
          </YourButton>
        </MastermindButton>
      </MastermindKeypad>
    </Mastermind>,
  );
  const go = button('Go');
  expect([go.className, go.type, ours.current, theirs.current]).toEqual([
    'yours',
    'button',
    go,
    go,
  ]);
  expect(actionsOnShow()).toEqual(['delete', 'submit']);
  ['1', '2', '3', '4', '6', 'Delete', '5', 'Go'].forEach(press);
  expect([status().slice(-20), onClick.mock.calls.length]).toEqual(['9 guesses remaining.', 1]);
  const states = [...document.querySelectorAll('[data-turn]')].map((row) => row.dataset.state);
  expect(states).toEqual(['played', 'current']);
});

const EVERY = 'submit delete notes hold hint help undo give-up restart'.split(' ');
const everyButton = EVERY.map((action) => <MastermindButton key={action} action={action} />);

test('each button is there while the game offers it', async () => {
  const actionsRef = createRef();
  const { rerender } = show(<Mastermind>{everyButton}</Mastermind>);
  expect(actionsOnShow()).toEqual(['submit', 'delete', 'notes', 'hold', 'help']);
  const props = { coach: true, allowUndo: true, allowGiveUp: true, actionsRef };
  rerender(<Mastermind {...props}>{everyButton}</Mastermind>);
  expect(actionsOnShow()).toEqual(EVERY.slice(0, -1));
  act(() => actionsRef.current.giveUp());
  expect(actionsOnShow()).toEqual(['help', 'restart']);
  rerender(<MastermindPuzzle view={null}>{everyButton}</MastermindPuzzle>);
  expect(actionsOnShow()).not.toContain('hold');
});

test('the help and a hint open in a layout that has no part for them', async () => {
  show(
    <Mastermind secret={SECRET} coach>
      <MastermindBoard field />
      {everyButton}
    </Mastermind>,
  );
  press('How to play');
  await screen.findByText(/Find my password/);
  guess('12345');
  await pressInTurn('Hint');
  await screen.findByRole('group', { name: 'Hint', busy: false });
});

test('giving up is confirmed on the host’s own element', () => {
  show(
    <Mastermind allowGiveUp>
      <MastermindStatus />
      <MastermindButton action="give-up" asChild>
        <YourButton>Quit</YourButton>
      </MastermindButton>
    </Mastermind>,
  );
  press('Quit');
  expect(['Yes, give up', 'Keep playing'].map((name) => button(name).className)).toEqual([
    'yours',
    'yours',
  ]);
  press('Yes, give up');
  expect(status()).toContain('You gave up.');
});

const GAMES = ['BugBusterSafari', 'BugBuster', 'Mastermind'];
const PARTS = Object.keys(games).filter(
  (name) => /^(Mastermind|BugBuster)/.test(name) && !/(Root|Puzzle|Solver|SecretEntry)$/.test(name),
);

test.each(PARTS.filter((name) => !GAMES.includes(name)))(
  '%s takes its element’s props and a ref',
  async (name) => {
    const family = GAMES.find((start) => name.startsWith(start));
    const [Game, Part, Button] = [family, name, `${family}Button`].map((each) => games[each]);
    const [ref, actionsRef, onClick] = [createRef(), createRef(), vi.fn()];
    const isButton = Part === Button;
    const props = { className: 'mine', style: { margin: 3 }, title: 'a', onClick };
    await act(async () =>
      show(
        <Game
          allowGiveUp
          coach
          actionsRef={actionsRef}
          rules={name === 'BugBusterHops' ? 'habits' : {}}
        >
          <Part ref={ref} {...props} {...(isButton && { action: 'give-up' })} />
          <Button action="help" />
        </Game>,
      ),
    );
    if (name.endsWith('Ending')) act(() => actionsRef.current.end('Time is up.'));
    if (name.endsWith('Help')) await act(async () => press('How to play'));
    fireEvent.click(ref.current);
    const named = isButton ? 'data-action' : `data-part=${name.slice(family.length).toLowerCase()}`;
    expect(ref.current.matches(`.mine[class*=games-][title=a][${named}]`)).toBe(true);
    expect([ref.current.style.margin, onClick.mock.calls.length]).toEqual(['3px', 1]);
  },
);

test.each([
  ['the component', (props) => <Mastermind {...props} />],
  [
    'a hook with props written inline',
    function Inline({ symbols }) {
      const options = { rules: { maxTurns: 8 }, symbols: [...symbols], messages: { won: 'Yes!' } };
      return <MastermindRoot game={useMastermind(options)} classNames={{ peg: 'mine' }} />;
    },
  ],
])('in %s, a key tap renders no played row and no other key', (_, Game) => {
  const symbols = [...'123456789'];
  const { container } = show(<Game symbols={symbols} />);
  guess('11223', '33221');
  press('9');
  const rows = [...container.querySelectorAll('[data-state="played"], [data-digit="1"]')];
  // React gives an element new props whenever its component renders.
  const propsOf = (element) => Object.entries(element).find(([key]) => /Props/.test(key))[1];
  const before = rows.map(propsOf);
  press('8');
  expect([field().value, rows.length > 2]).toEqual(['98', true]);
  rows.forEach((row, index) => expect(propsOf(row)).toBe(before[index]));
});

test('a part of the host’s own renders only when what it picks changes', () => {
  const onRender = vi.fn();
  const Turns = () => <p>{useMastermindState((game) => ({ ...game.view })).turnsLeft} to go</p>;
  show(
    <Mastermind secret={SECRET}>
      <MastermindBoard field />
      <Profiler id="turns" onRender={onRender}>
        <Turns />
      </Profiler>
    </Mastermind>,
  );
  onRender.mockClear();
  fireEvent.change(field(), { target: { value: '12' } });
  expect(onRender).not.toHaveBeenCalled();
  guess('12345');
  expect(screen.getByText('9 to go')).toBeTruthy();
});

test('a host’s view shows in the render that brings it', () => {
  const seen = [];
  function Host({ game }) {
    const root = useRef();
    function Probe() {
      useLayoutEffect(() => void seen.push(root.current?.querySelectorAll('li').length));
    }
    return (
      <Mastermind view={toView(game)} onPlay={() => undefined} ref={root}>
        <MastermindBoard />
        <Probe />
      </Mastermind>
    );
  }
  const game = createGame({ secret: SECRET });
  const { rerender } = show(<Host game={game} />);
  seen.length = 0;
  rerender(<Host game={play(game, '12345').value} />);
  expect(new Set(seen)).toEqual(new Set([1]));
});

test('a game has no hidden field, and its store gives the same state as its hook', () => {
  let game;
  function Game() {
    game = useMastermind({ secret: SECRET });
  }
  show(<Game />);
  const listener = vi.fn();
  game.store.subscribe(listener);
  act(() => game.store.actions.put(4));
  expect([game.store.getState(), game.draft, listener.mock.calls.length]).toEqual([game, '4', 1]);
  expect([game, game.hints].flatMap(Object.getOwnPropertySymbols)).toEqual([]);
});

test('a host’s editor among the parts keeps its keys', () => {
  show(
    <Mastermind>
      <MastermindBoard field />
      <div contentEditable suppressContentEditableWarning data-testid="editor" />
    </Mastermind>,
  );
  const editor = screen.getByTestId('editor');
  act(() => editor.focus());
  fireEvent.keyDown(editor, { key: '1' });
  expect(document.activeElement).toBe(editor);
});

test('a part outside its root, an unknown action and a seed that is no text each say so', () => {
  const complaints = vi.mocked(console.error).mockImplementation(() => undefined);
  expect(() => show(<MastermindBoard />)).toThrow('<MastermindBoard> must be inside <Mastermind>');
  expect(() =>
    show(
      <Mastermind>
        <MastermindButton action="guess" />
      </Mastermind>,
    ),
  ).toThrow(/action must be one of .*submit/);
  expect(() => show(<MastermindPuzzle seed={42} />)).toThrow('seed must be a string');
  complaints.mockClear();
});

test('a host’s ending takes the place of ours, and the password can still be heard', () => {
  const [actionsRef, onFinish] = [createRef(), vi.fn()];
  show(<Mastermind secret={SECRET} actionsRef={actionsRef} onFinish={onFinish} />);
  act(() => actionsRef.current.end('Time is up.'));
  expect([status(), onFinish.mock.calls[0][0].view.gaveUp]).toEqual(['Time is up.', undefined]);
  expect(screen.getByRole('img', { name: '8 9 7 3 4' })).toBeTruthy();
});
