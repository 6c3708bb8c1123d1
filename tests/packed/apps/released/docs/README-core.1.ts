import { randomSeed } from '@games/core';
import { createGame, play, toView } from '@games/core/mastermind';

const game = createGame({ seed: randomSeed() });
const next = play(game, '12345');
console.log(next.ok ? toView(next.value).history : next.error.code);
