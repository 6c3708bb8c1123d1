import { advise } from '@games/core/internal';
import { expect, test } from 'vitest';
import { createHintMachine, hintStateOf } from '../../hints';
import { factsNoted } from '../../hints/noted-facts';
import { openGame, pass, setUpWorld } from '../../testing/world';

setUpWorld();

/** A game with one clue, whose solver takes a second to load. */
function coached(moves = 1) {
  const network = { loads: 0, isDown: false };
  async function adviser(holder) {
    network.loads++;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    if (network.isDown) throw new Error('offline');
    return createHintMachine(holder, async (question) => advise(question));
  }
  const game = openGame({ adviser });
  game.play(moves);
  const hint = () => hintStateOf(game.state().board, game.state().source.view);
  return { ...game, network, hint, hints: game.session.hints };
}

test('nothing loads until a hint is asked for, and two presses meanwhile are one hint', async () => {
  const { network, hints, hint, state } = coached();
  expect(network.loads).toBe(0);
  hints.open();
  hints.open();
  expect(hint()).toMatchObject({ isOpen: true, thinking: true });
  await pass(1000);
  expect(hint()).toMatchObject({ isOpen: true, thinking: false });
  expect([hint().moves.length > 0, state().hintsUsed]).toEqual([true, 1]);
});

test.each([
  ['closed', (game) => game.hints.close()],
  ['overtaken by a move', (game) => game.play()],
])('a hint that is %s while the solver loads is free', async (_, drop) => {
  const game = coached();
  game.hints.open();
  drop(game);
  await pass(1000);
  expect([game.hint().isOpen, game.state().hintsUsed]).toEqual([false, 0]);
});

test('a solver that fails to load costs nothing, and is tried again at the next press', async () => {
  const { network, hints, hint, state } = coached();
  network.isDown = true;
  hints.open();
  await pass(5000);
  expect([hint().error, state().hintsUsed, network.loads]).toEqual([{ code: 'unavailable' }, 0, 1]);
  network.isDown = false;
  hints.open();
  await pass(1000);
  expect([hint().error, state().hintsUsed]).toEqual([undefined, 1]);
});

test('noting a hint writes what it proved, closes it, and ends the offer to restore notes', async () => {
  const { session, hints, hint, state } = coached();
  session.cycleNote(4);
  session.clearNotes();
  hints.open();
  await pass(1000);
  const proved = hint().moves.flatMap(({ tells }) => tells);
  session.noteHint();
  expect(factsNoted(state().board)).toEqual(expect.arrayContaining(proved));
  expect([proved.length > 0, hint().isOpen, state().board.cleared]).toEqual([
    true,
    false,
    undefined,
  ]);
});

test('a stored hint comes back at no cost, even if a press comes first and adds nothing', async () => {
  const first = coached();
  first.hints.open();
  await pass(1000);
  first.hints.suggest();
  await pass(1000);
  const [shown, { hintsUsed }] = [first.hint(), first.state()];
  first.close();

  const { hints, hint, state } = coached(0);
  hints.suggest();
  await pass(1000);
  expect([hint(), state().hintsUsed]).toEqual([shown, hintsUsed]);
});
