// What the types must allow today, beyond the first release.
import { mastermind, randomSeed } from '@games/core';
import { BugBuster, describeError, Mastermind } from '@games/react';
import type { Hop, MastermindActions, Turn } from '@games/react';
import { createRef } from 'react';

const game: mastermind.Game = mastermind.createGame({ seed: randomSeed() });
const actions = createRef<MastermindActions>();

export const named: [Turn?, Hop?] = [];
export const components = [
  <Mastermind view={mastermind.toView(game)} onPlay={() => ({ ok: true })} actionsRef={actions} />,
  <Mastermind
    view={null}
    onPlay={async () => ({ ok: false, error: { code: 'a', message: 'b' } })}
  />,
  <Mastermind
    onRefuse={({ error }) => (error.code === 'repeated' ? error.symbol : describeError(error))}
  />,
  // @ts-expect-error -- only some errors have a symbol
  <Mastermind onRefuse={({ error }) => error.symbol} />,
  <Mastermind onRefuse={({ error }) => error.code === 'rate-limit'} />,
  <BugBuster onRefuse={({ error }) => error.code === 'rate-limit'} />,
  <Mastermind
    onRefuse={({ error }) => error.code === 'repeated' && (error.symbol satisfies number)}
  />,
  <Mastermind rules="classic" />,
  // @ts-expect-error -- there is no such preset
  <Mastermind rules="clasic" />,
  // @ts-expect-error -- there is no such preset
  <BugBuster rules="habbits" />,
  <BugBuster
    onMove={({ move, turn, view }) => move.x + turn + view.score}
    onPlay={() => ({ ok: true })}
  />,
];
