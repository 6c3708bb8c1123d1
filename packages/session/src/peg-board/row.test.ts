import { parseRules } from '@games/core/mastermind';
import { expect, test } from 'vitest';
import { activeHole, cellsOf, shapeOf } from '.';
import { createMastermindSession, localMastermind } from '../games/mastermind';
import { passwordGame } from '../testing/world';

function openRow(deal = passwordGame, names = []) {
  const session = createMastermindSession(
    { source: localMastermind(deal) },
    { names: () => names },
  );
  const shape = shapeOf(deal.rules, names);
  const board = () => session.getState().board;
  const cells = () => cellsOf(board().draft, shape);
  return {
    session,
    board,
    state: session.getState,
    /** Presses keys, and at a number taps that place. */
    tap: (...steps) =>
      steps.forEach((step) =>
        typeof step === 'number' ? session.chooseHole(step - 1) : session.put(Number(step)),
      ),
    holes: () => Array.from({ length: shape.length }, (_, at) => cells()[at]?.text ?? '·').join(''),
    activePlace: () => activeHole(board(), shape) + 1,
  };
}

test('the row is filled in any order, and its blanks are too few', () => {
  const { session, tap, holes, board, state } = openRow();
  tap(3, '7', 5, '4');
  session.submit();
  expect([holes(), board().draft]).toEqual(['··7·4', '__7_4']);
  expect(state().error).toEqual({ code: 'too-few', expected: 5, actual: 2 });
  tap('8', '9', '1', 4, '3');
  session.submit();
  expect(state().source.view.status).toBe('won');
});

test('the keypad stops at a full row, and a mended refusal clears', () => {
  const { session, tap, board, state } = openRow();
  tap(...'123456');
  expect(board().draft).toBe('12345');
  session.setDraft('123456');
  session.submit();
  expect(state().error).toMatchObject({ code: 'too-many', actual: 6 });
  session.erase();
  expect([board().draft, state().error]).toEqual(['12345', undefined]);
});

test('a hole is always active, and typing over a full row goes on to the next', () => {
  const { session, tap, holes, board, activePlace } = openRow();
  tap(5, '4', 5);
  session.moveCursor(1);
  expect(activePlace()).toBe(5);
  tap(1, ...'1236');
  expect(holes()).toBe('12364');
  tap(3);
  session.toggleHold();
  tap(2, '7', '8');
  expect([holes(), board().holds]).toEqual(['17384', { 2: 3 }]);
  tap(2);
  session.emptyHole();
  expect([holes(), activePlace(), board().holds]).toEqual(['1·384', 2, { 2: 3 }]);
});

test('a held peg stays when a row is copied, and an undone guess returns', () => {
  const { session, tap, holes, board, state } = openRow();
  session.playText('12345');
  tap('8');
  session.toggleHold();
  session.fill([1, 2, 3, 4, 5]);
  expect([holes(), board().holds]).toEqual(['82345', { 0: 8 }]);
  session.submit();
  session.undo();
  expect([holes(), state().source.view.history.length]).toEqual(['82345', 1]);
});

test('the longest name is read first, and names that would run together are kept apart', () => {
  const rules = parseRules({ length: 3, max: 4 }).value;
  const { session, tap, board, state } = openRow({ rules, secret: [1, 2, 3] }, [
    'C',
    'C#',
    'D',
    'CD',
  ]);
  session.playText('c#CD d');
  expect(state().source.view.history[0].guess).toEqual([2, 4, 3]);
  tap('1', '3');
  expect(board().draft).toBe('C D');
});
