import { act, renderHook, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Mastermind, MastermindPuzzle, useCoach, useMastermind, usePuzzle } from '..';
import { guess, hintText, litRows, press, SECRET, show, status, takeHint } from '../testing/play';

const LOCK = { rules: { length: 3, min: 1, max: 6 }, level: 1, seed: 'puzzle 1' };
const SUPPOSING = { level: 2, seed: 'lesson 20' };
const count = (selector) => document.querySelectorAll(`[data-turn] ${selector}`).length;

async function openLock(props) {
  show(<MastermindPuzzle {...props} />);
  await waitFor(() => expect(status()).toContain('Find the code'));
}

function coached(useGame, options) {
  const { result, unmount } = renderHook(() => {
    const game = useGame(options);
    return { game, coach: useCoach(game.view, { hints: game.hints }) };
  });
  const settled = () =>
    waitFor(() =>
      expect([result.current.coach.thinking, result.current.game.waiting]).toEqual([false, false]),
    );
  async function run(action) {
    act(() => void action(result.current));
    await settled();
    return result.current;
  }
  const play = async (code) => {
    await run(({ game }) => game.setDraft(code));
    await run(({ game }) => game.submit());
  };
  return { settled, run, play, unmount, result };
}

test('a supposition is pencilled in, followed, and breaks a row, and Back retraces it', async () => {
  await openLock(SUPPOSING);
  while (!(await takeHint()).includes('What if')) press('Note it');
  const clash = hintText();
  expect(clash).toMatch(/^So /);
  expect(document.querySelectorAll('[data-broken]')).toHaveLength(1);
  while (!hintText().startsWith('What if')) press('Back');
  expect([count('[data-supposed]') > 0, litRows()]).toEqual([true, []]);
  expect(document.querySelector('[data-broken]')).toBeNull();
  press('Next');
  expect(hintText()).toMatch(/^Then /);
  press('Close');
  expect(count('[data-supposed]')).toBe(0);
});

test('after a wrong answer, a hint lights its own rows alone and the refusal goes', async () => {
  await openLock(LOCK);
  guess('263');
  expect(status()).toContain('does not fit');
  await takeHint();
  const named = [...hintText().matchAll(/row (\d)/gi)].map(([, row]) => Number(row));
  expect(litRows()).toEqual([...new Set(named)].sort());
  expect(status()).not.toContain('does not fit');
});

test('a note does not make a hint skip the steps that lead to its conclusion', async () => {
  await openLock(LOCK);
  ['Notes', '1', 'Done'].forEach(press);
  expect(await takeHint()).toMatch(/^[^\n]*Row \d/);
  expect(litRows().length + count('[data-mark]')).toBeGreaterThan(1);
});

test.each([
  [{}, 'earns a pin'],
  [{ symbols: [...'🍎🍐🍊🍋🍇🍓'] }, 'earns a pin'],
  [{ display: 'digits' }, 'is correct'],
])('a hint scores as its board does (%#)', async (props, words) => {
  show(<Mastermind coach rules="classic" secret="4123" {...props} />);
  guess('2356', '1234');
  expect(await takeHint()).toContain(words);
});

test('the headless coach has the same hint after a remount', async () => {
  const options = { secret: SECRET, storageKey: 'game' };
  const page = coached(useMastermind, options);
  await page.play('12565');
  const first = (await page.run(({ coach }) => coach.hint())).coach.fact;
  await page.play('11111');
  const { fact, moves } = (await page.run(({ coach }) => coach.hint())).coach;
  expect(fact).not.toEqual(first);
  page.unmount();
  const { result } = coached(useMastermind, options);
  await waitFor(() => expect(result.current.coach).toMatchObject({ fact, moves }));
  expect(result.current.game.help.hints).toBe(2);
});

test('on a lock, the headless coach never gives a guess', async () => {
  const { run, settled } = coached(usePuzzle, LOCK);
  await settled();
  const facts = new Set();
  for (let presses = 0; presses < 3; presses++) {
    const { coach } = await run((now) => now.coach.hint());
    expect([coach.suggestion, coach.nextHint]).toEqual([undefined, 'fact']);
    facts.add(JSON.stringify(coach.fact));
  }
  expect(facts.size).toBe(3);
});

test('a host’s own UI gets a lock’s hints, onHint and walkthrough', async () => {
  const onHint = vi.fn();
  const { run, settled, result } = coached(usePuzzle, { ...SUPPOSING, onHint });
  await settled();
  const { hint } = (await run(({ game }) => game.hint.open())).game;
  expect([hint.isOpen, hint.index, onHint.mock.calls.length]).toEqual([true, 0, 1]);
  const noted = (await run(({ game }) => game.hint.note())).game;
  expect([noted.hint.isOpen, Object.keys(noted.notes).length > 0]).toEqual([false, true]);

  await run(({ game }) => game.giveUp());
  await run(({ game }) => game.hint.open());
  await waitFor(() => expect(result.current.game.hint.moves.length).toBeGreaterThan(10));
  const { game } = await run((now) => now.game.hint.next());
  const placed = game.hint.moves.flatMap(({ tells }) => tells).filter(({ kind }) => kind === 'at');
  expect(placed.map(({ symbol, place }) => game.view.secret[place - 1] === symbol)).toEqual(
    Array(5).fill(true),
  );
  expect([game.hint.index, game.help.hints, onHint.mock.calls.length]).toEqual([1, 1, 1]);
});
